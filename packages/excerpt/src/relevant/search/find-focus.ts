import type { Question } from "./question.ts";
import { FIELD, type Passage, type SearchIndex } from "./search-index.ts";

/** About a long sentence, or a wide row. */
const NEAR_TERMS = 20;

/** The offset of the weightiest word where the question's words stand closest in a passage. */
export function findFocus(
  { terms, fields, offsets }: SearchIndex,
  passage: Passage,
  question: Question,
  wordWeights: number[],
): number {
  /** The latest use of each word within reach. */
  let near: { word: number; term: number; weight: number }[] = [];
  let best = { weight: 0, offset: passage.start };
  for (let term = passage.firstTerm; term < passage.endTerm; term++) {
    const word = question.wordOf(terms[term] ?? 0);
    if (word === undefined || fields[term] === FIELD.above) continue;
    near = near.filter((use) => use.word !== word && term - use.term < NEAR_TERMS);
    near.push({ word, term, weight: wordWeights[word] ?? 0 });
    const weight = near.reduce((sum, use) => sum + use.weight, 0);
    if (weight <= best.weight) continue;
    const heaviest = near.reduce((left, right) => (right.weight > left.weight ? right : left));
    best = { weight, offset: offsets[heaviest.term] ?? passage.start };
  }
  return best.offset;
}
