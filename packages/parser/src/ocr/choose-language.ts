import { eld } from "eld/extrasmall";
import type { GrayImage } from "../formats/image/gray-image.ts";
import { count } from "../sequences.ts";
import { type Engine, loadEngine } from "./engine.ts";
import { type OcrLanguages, SHIPPED } from "./languages.ts";
import { confidenceOf, type Word } from "./recognized.ts";

/** Fewer letters than this tell no language. */
const FEWEST_LETTERS = 12;
/** A language whose score is this near the best may be the right one, since accents were misread. */
const NEAR_BEST = 0.93;
const MOST_GUESSES = 2;
/** A sample without accents reads as well in English, so a guess may be this much less sure. */
const HEAD_START = 0.02;
const SURE_WORD = 0.8;
/** Print in a script that was not loaded has hardly a sure word, and a poor photograph half. */
const LEAST_SURE_SHARE = 0.25;
const FEWEST_WORDS = 5;

/** A piece of a page, and what was read there. */
export interface Sample {
  image: GrayImage;
  words: Word[];
}

/** The languages that words are more likely in than in those that they were read in. */
export function otherLanguages(words: Word[], { languages }: Engine): string[] {
  const text = words.map((word) => word.text).join(" ");
  if ((text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS) return [];
  const scores = Object.entries(eld.detect(text).getScores())
    .filter(([code]) => SHIPPED.has(code))
    .sort(([, one], [, other]) => other - one);
  const likely = scores
    .filter(([, score]) => score >= NEAR_BEST * (scores[0]?.[1] ?? 0))
    .map(([code]) => SHIPPED.get(code) as string)
    .slice(0, MOST_GUESSES);
  return languages.includes(likely[0] ?? "")
    ? []
    : likely.filter((one) => !languages.includes(one));
}

/**
 * The engine that reads a sample best. Its words suggest a language or two, and only those are
 * tried, since reading with all at once would take many times as long.
 */
export async function chooseLanguage(
  first: Engine,
  { image, words }: Sample,
  options: OcrLanguages,
): Promise<Engine> {
  let best = { engine: first, confidence: confidenceOf(words) - HEAD_START };
  for (const language of otherLanguages(words, first)) {
    const engine = await loadEngine({ ...options, ocrLanguages: [language] });
    const confidence = confidenceOf(engine.recognize(image, "block").flat(2));
    if (confidence > best.confidence) best = { engine, confidence };
  }
  return best.engine;
}

/** Whether words are another script's, whose letters were read as those that look most like them. */
export function readsAsNonsense(all: Word[]): boolean {
  const words = all.filter(({ text }) => /\p{L}{3}/u.test(text));
  const sure = count(words, ({ confidence }) => confidence >= SURE_WORD);
  return words.length >= FEWEST_WORDS && sure < LEAST_SURE_SHARE * words.length;
}
