import type { Span } from "../../../layout/page-content.ts";
import { count } from "../../../sequences.ts";

/** Capitals and signs in an order that no language has: letters shifted by a wrong encoding. */
const JUMBLE = /[A-Z][\\^`[\]{}|$#][A-Z]|[B-DF-HJ-NP-TV-XZ]{5}/;
/** What few words of any language have: no vowel, five consonants in a row, or a stray capital or `q`. */
const UNSAYABLE = /^[^aeiouy]+$|[b-df-hj-np-tv-xz]{5}|[a-z][A-Z]|q[^u]/;
const PLAIN_WORD = /(?<!\S)[A-Za-z]{3,20}[a-z](?=[.,;:]?(?!\S))/g;
/** These make over half of the text in any language that is written with Latin letters. */
const COMMON_LETTERS = /[aeilnorst]/gi;
const SCRAMBLED = { unsayableWords: 0.2, commonLetters: 0.46 };
const FEWEST_WORDS = 20;
/** A gene's sequence has fewer different letters than this. */
const FEWEST_LETTERS = 15;
const MEANINGLESS = /[\ue000-\uf8ff\ufffd]|[\udb80-\udbff]./g;

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const textOf = (spans: Span[]): string => spans.map((span) => span.text).join(" ");

export const countMeaningless = (spans: Span[]): number => occurrences(textOf(spans), MEANINGLESS);

/** Whether small letters stand for other small letters. */
function isScrambled(sample: string): boolean {
  const words = sample.match(PLAIN_WORD) ?? [];
  if (words.length < FEWEST_WORDS) return false;
  const letters = words.join("");
  return (
    occurrences(letters, COMMON_LETTERS) < SCRAMBLED.commonLetters * letters.length &&
    count(words, (word) => UNSAYABLE.test(word)) > SCRAMBLED.unsayableWords * words.length &&
    new Set(letters).size >= FEWEST_LETTERS
  );
}

/** Whether the fonts map their glyphs to no characters, or to letters that form no words. */
export function isGarbled(spans: Span[]): boolean {
  const text = textOf(spans);
  const meaningless = occurrences(text, MEANINGLESS);
  if (meaningless > 0 && meaningless > occurrences(text, /\S/g) * 0.3) return true;
  const sample = text.slice(0, 800);
  if (isScrambled(sample)) return true;
  if (/[a-z]{5}/.test(sample) || occurrences(sample, /\d/g) > sample.length / 8) return false;
  const words = sample.match(/\S{5,}/g) ?? [];
  return (
    words.length >= FEWEST_WORDS && count(words, (word) => JUMBLE.test(word)) > words.length * 0.25
  );
}
