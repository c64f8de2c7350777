import type { GrayImage } from "../../formats/image/gray-image.ts";
import { best, count, groupBy } from "../../sequences.ts";
import { otherLanguages } from "../choose-language.ts";
import { type Engine, loadEngine } from "../engine.ts";
import type { OcrLanguages } from "../languages.ts";
import { readAgain } from "../read-again.ts";
import { confidenceOf, type Line, type Paragraph } from "../recognized.ts";

/** Names and abbreviations tell no language, so only words in lower case count. */
const FEWEST_WORDS = 5;
/** Another language reads some lines a little better by chance. */
const LEAST_GAIN = 0.02;
/** An accent that its language lacks makes a word less sure than this. */
const SURE_WORD = 0.9;

/** Reads the doubtful lines of a page's second language again, as in a contract that is in two. */
export async function readOtherLanguage(
  first: Engine,
  image: GrayImage,
  paragraphs: Paragraph[],
  options: OcrLanguages,
): Promise<{ lines: Line[]; languages: string[] }> {
  const lines = paragraphs.flat();
  const long = paragraphs.filter(
    (paragraph) => count(paragraph.flat(), ({ text }) => /^\p{Ll}{2}/u.test(text)) >= FEWEST_WORDS,
  );
  const byLanguage = groupBy(long, (paragraph) => otherLanguages(paragraph.flat(), first)[0]);
  byLanguage.delete(undefined);
  const [language, foreign = []] = best(byLanguage, ([, some]) => some.flat(2).length) ?? [];
  const doubtful = foreign
    .flat()
    .filter((line) => line.some(({ confidence }) => confidence < SURE_WORD));
  if (!language || doubtful.length === 0) return { lines, languages: first.languages };
  const engine = await loadEngine({ ...options, ocrLanguages: [language] });
  const better = new Map(
    doubtful
      .map((line) => [line, readAgain(engine, image, line)] as const)
      .filter(([line, again]) => confidenceOf(again) > confidenceOf(line) + LEAST_GAIN),
  );
  const languages = better.size > 0 ? [...first.languages, language] : first.languages;
  return { lines: lines.map((line) => better.get(line) ?? line), languages };
}
