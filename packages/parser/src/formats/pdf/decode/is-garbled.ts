import type { Span } from "../../../layout/page-content.ts";
import { count } from "../../../layout/sequences.ts";

/** Capitals and signs in an order that no language has: letters shifted by a wrong encoding. */
const JUMBLE = /[A-Z][\\^`[\]{}|$#][A-Z]|[B-DF-HJ-NP-TV-XZ]{5}/;
const MEANINGLESS = /[\ue000-\uf8ff\ufffd]|[\udb80-\udbff]./g;

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const textOf = (spans: Span[]): string => spans.map((span) => span.text).join(" ");

export const countMeaningless = (spans: Span[]): number => occurrences(textOf(spans), MEANINGLESS);

/** Whether the fonts map their glyphs to no characters, or to letters that form no words. */
export function isGarbled(spans: Span[]): boolean {
  const text = textOf(spans);
  const meaningless = occurrences(text, MEANINGLESS);
  if (meaningless > 0 && meaningless > occurrences(text, /\S/g) * 0.3) return true;
  const sample = text.slice(0, 800);
  if (/[a-z]{5}/.test(sample) || occurrences(sample, /\d/g) > sample.length / 8) return false;
  const words = sample.match(/\S{5,}/g) ?? [];
  return words.length >= 20 && count(words, (word) => JUMBLE.test(word)) > words.length * 0.25;
}
