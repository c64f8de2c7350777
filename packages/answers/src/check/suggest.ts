import { termsOf } from "@attache/excerpt";
import type { Question } from "@attache/protocol";
import type { Checked } from "./claim.ts";
import { evidenceOf } from "./quotes/evidence-of.ts";
import { fitOf, isShown } from "./quotes/fit.ts";
import { type FileText, once, type Range } from "./text/file-text.ts";
import { liveText } from "./text/markup.ts";
import { passageOf, passageText, sentencesIn } from "./text/passage.ts";
import { holdAnswer } from "./values/hold-answer.ts";
import type { Source } from "./values/quoted-values.ts";
import { Support } from "./values/support.ts";

/** How many of the likeliest sentences are read for the answer's values. */
const MOST_READ = 60;
/** Of those that share no word with the claim, and so could hold it only in another spelling. */
const MOST_UNLIKE = 6;
const MOST_COMPARED = 8;
const LONGEST_SENTENCE = 5000;
/** For an answer with no value to look for, a sentence must have this share of a lost quote's words. */
const LIKENESS = 0.7;

const indexOf = once((file: FileText) => {
  const sentences = sentencesIn(file.text).filter(
    ([start, end]) => end - start <= LONGEST_SENTENCE,
  );
  const holders = new Map<number, number[]>();
  for (const [at, range] of sentences.entries()) {
    for (const term of new Set(termsOf(liveText(file, range)))) {
      const own = holders.get(term);
      if (own) own.push(at);
      else holders.set(term, [at]);
    }
  }
  return { sentences, holders };
});

/** The sentences with the most of some terms, where a rare term counts for more. */
function rank(file: FileText, terms: number[]): Range[] {
  const { sentences, holders } = indexOf(file);
  const scores = new Map<number, number>();
  for (const term of terms) {
    const own = holders.get(term) ?? [];
    const weight = Math.log(1 + sentences.length / own.length);
    for (const at of own) scores.set(at, (scores.get(at) ?? 0) + weight);
  }
  return [...scores]
    .sort((one, other) => other[1] - one[1] || one[0] - other[0])
    .map(([at]) => sentences[at] as Range);
}

function leavesOf(answer: unknown): string[] {
  if (typeof answer === "object" && answer) return Object.values(answer).flatMap(leavesOf);
  // A table in thousands has the same leading digits.
  if (typeof answer === "number")
    return [answer, answer * 1e3, answer / 1e3, answer / 1e6].map(String);
  return typeof answer === "string" ? [answer] : [];
}

/** Where the quotes fail, adds the passage that holds the answer and best fits the question. */
export function withSuggestion(
  file: FileText,
  question: Question,
  checked: Checked,
  shown: Range[],
): Checked {
  const { answer, formula, evidence, doubts } = checked;
  if (doubts.length === 0 || answer === null || formula || file.text === "") return checked;
  const asked = termsOf(question.question);
  const given = termsOf(leavesOf(answer).join(" "));
  const lost = evidence.flatMap(({ quote, location }) =>
    location ? [] : [[...new Set(termsOf(quote))]],
  );
  // Where a quote is about the question and says otherwise, the same value elsewhere is chance.
  const ofValue = [...given, ...termsOf(question.unit ?? "")];
  const subject = asked.filter((term) => !ofValue.includes(term));
  const isOnTopic = (text: string | null) =>
    termsOf(text ?? "").some((term) => subject.includes(term));
  const hasQuoteOnTopic = evidence.some(({ text }) => isOnTopic(text));
  const ranked = rank(
    file,
    [asked, given, given, lost.flat()].flatMap((terms) => [...new Set(terms)]),
  );
  const holding: { source: Source; column: string; fit: number }[] = [];
  const claimed = new Set([...given, ...lost.flat()]);
  let unlike = 0;
  for (const range of ranked.filter((each) => isShown(shown, [each])).slice(0, MOST_READ)) {
    const text = liveText(file, range);
    const own = termsOf(text);
    if (!own.some((term) => claimed.has(term)) && ++unlike > MOST_UNLIKE) continue;
    if (hasQuoteOnTopic && !isOnTopic(text)) continue;
    const source = {
      file,
      quote: passageText(file, [range]),
      ranges: [range],
      passage: passageOf(file, [range]),
    };
    const support = new Support(file, [source]);
    holdAnswer(support, question, answer);
    const likeness = Math.max(
      0,
      ...lost.map(
        (terms) => terms.filter((term) => own.includes(term)).length / (terms.length || 1),
      ),
    );
    const hasWords = given.length > 0 && given.every((term) => own.includes(term));
    if (support.doubts.length > 0 || (support.checked === 0 && !hasWords && likeness < LIKENESS))
      continue;

    const fit = fitOf(file, [range], asked) + 4 * likeness;
    if (holding.push({ source, column: support.columnOf(source), fit }) >= MOST_COMPARED) break;
  }
  const [best] = holding.sort((one, other) => other.fit - one.fit);
  return best ? { ...checked, suggested: evidenceOf(best.source, best.column) } : checked;
}
