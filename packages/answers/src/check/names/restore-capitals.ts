import { termsOf } from "@attache/excerpt";
import type { FileText } from "../text/file-text.ts";
import { placesNamed } from "./places.ts";
import { COMMON_ENDING, isPlain, keyOf, usageOf, type Word, wordsOf } from "./words.ts";

const LONGEST_NAME = 3;
/** Folded, and so without spaces. */
const BEFORE_A_NAME = /(?:laws?|courts?|state|city|county)of(?:the)?$|governedby$/;
const AFTER_A_NAME = /^(?:laws?|courts?|inc|corp|ltd|llc|llp|plc|gmbh)$/;
const KIND_OF_LAW =
  /^(?:local|common|civil|case|foreign|domestic|national|relevant|competent|tax|labou?r|contract|privacy)$|ing$/;
const ASKS_FOR_NAME =
  /^\W*(?:who|whom|whose|where)\b|\b(?:which|what) (?:\w+(?:'s)? )?(?:state|country|city|law|court|company|party)|\bname of\b/i;
const ASKS_FOR_OTHER = /^\W*(?:how|why|when|is|are|does|do|can|may|must|wie|warum|wann)\b/i;

/** Marks the words in lower case that are names: by the file's own spelling, or by where they stand. */
export function restoreCapitals(
  words: Word[],
  answer: string,
  { file, quoted, question }: { file: FileText; quoted: string; question: string },
): Word[] {
  if (words.every((word) => word.hasCapital || isPlain(word))) return words;
  const inQuote = wordsOf(quoted);
  const inLowerCase = termsOf(
    inQuote.flatMap((word) => (word.hasCapital ? [] : word.text)).join(" "),
  );
  const isCommon = (word: Word) =>
    !isPlain(word) &&
    inQuote.some(({ key }) => key === word.key) &&
    !usageOf(file).capital.has(word.key);
  const mayBeName = () =>
    words.length <= LONGEST_NAME && !ASKS_FOR_OTHER.test(question) && !words.some(isCommon);

  function isName(word: Word, at: number): boolean {
    const { key, text } = word;
    const isKnown = isPlain(word) || termsOf(text).every((term) => inLowerCase.includes(term));
    if (isKnown || !/^\p{Ll}{3,}$/u.test(text) || COMMON_ENDING.test(key)) return false;
    const { lower, capital } = usageOf(file);
    if (lower.has(key)) return false;
    return (
      capital.has(key) ||
      BEFORE_A_NAME.test(keyOf(words.slice(Math.max(0, at - 3), at))) ||
      (AFTER_A_NAME.test(words[at + 1]?.key ?? "") && !KIND_OF_LAW.test(key)) ||
      // An answer with no capital at all does not show which of its words are names.
      (!/[\p{Lu}\d]/u.test(answer) && (ASKS_FOR_NAME.test(question) || mayBeName())) ||
      placesNamed(key).length > 0
    );
  }
  return words.map((word, at) => (isName(word, at) ? { ...word, hasCapital: true } : word));
}
