import { stemmer } from "stemmer";
import { FUNCTION_WORDS } from "./common-words.ts";

const IDEOGRAPHIC = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const UNSPACED = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
/** Letters and digits part, so that `FY2024` finds `2024`. Bounds keep the work on one match small. */
const WORD = new RegExp(
  [
    String.raw`[A-Za-z]{1,64}(?![\p{L}\p{M}])`,
    String.raw`(\d{1,3}(?:,\d{3}){1,8}(?!\d)|\p{N}{1,64})`,
    `([${IDEOGRAPHIC}]{1,256})`,
    `([${UNSPACED}]{1,256})`,
    String.raw`(?:(?![${IDEOGRAPHIC}${UNSPACED}])[\p{L}\p{M}]){1,64}`,
  ].join("|"),
  "gu",
);
/** The stemmer knows English. In other alphabets, endings mostly begin after this many letters. */
const ROOT_LETTERS = 5;
/** It is written as one word with its noun, and with a preposition before it. */
const ARABIC_ARTICLE = /^(?:[وبكف]?ال|لل)(?=..)/;
const MOST_REMEMBERED = 100_000;

const remembered = new Map<string, number | undefined>();
let dictionaryWords: Intl.Segmenter | undefined;

/** FNV-1a, in the 30 bits that need no allocation. A term is known by this number alone. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x1000193);
  return value >>> 2;
}

function termOf(word: string): number | undefined {
  const folded = word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "");
  if (FUNCTION_WORDS.has(folded)) return undefined;
  if (/^\p{sc=Latin}/u.test(folded)) return hash(stemmer(folded));
  return hash(folded.replace(ARABIC_ARTICLE, "").slice(0, ROOT_LETTERS));
}

function rememberedTermOf(word: string): number | undefined {
  let term = remembered.get(word);
  if (term !== undefined || remembered.has(word)) return term;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  term = termOf(word);
  // A copy, since a substring would keep alive the whole text that it was cut from.
  remembered.set([...word].join(""), term);
  return term;
}

/** Visits the search terms of a text in order, in any script. */
export function forEachTerm(text: string, visit: (term: number, offset: number) => void): void {
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const { 0: word, 1: number, 2: ideographs, 3: unspaced, index } = match;
    if (number) {
      visit(hash(number.normalize("NFKC").replaceAll(",", "")), index);
    } else if (ideographs) {
      // Overlapping pairs of characters find Chinese, Japanese and Korean words with no dictionary.
      const folded = ideographs.normalize("NFKC");
      for (let at = 0; at < Math.max(1, folded.length - 1); at++) {
        visit(hash(folded.slice(at, at + 2)), index + at);
      }
    } else if (unspaced) {
      dictionaryWords ??= new Intl.Segmenter("th", { granularity: "word" });
      for (const found of dictionaryWords.segment(word))
        visit(hash(found.segment), index + found.index);
    } else {
      const term = rememberedTermOf(word);
      if (term !== undefined) visit(term, index);
    }
  }
}

export function termsOf(text: string): number[] {
  const terms: number[] = [];
  forEachTerm(text, (term) => terms.push(term));
  return terms;
}
