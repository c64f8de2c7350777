import { type Range, rangesWithin } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { blankMarkup, restoreStruck, struckIn } from "../text/markup.ts";
import { passageWords, quotedText, type Source } from "../values/quoted-values.ts";

/** A whole date, an address or a code tells more than a word or a number does. */
const TELLING_TOKEN = /\d[-/.]\d\d?[-/.]\d|\w@\w|\p{L}[-/]?\d{3}|\d[-/]\p{L}{3}[-/]\d/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}/gu;
const YES_OR_NO = /^(?:yes|no|true|false|ja|nein|oui|non|si|nee|sim|nao)$/;

/** Whether a quote leans on struck words: it has them without their marks, or little else. */
export function isStruck(source: Source): boolean {
  const { file, ranges } = source;
  const quote = restoreStruck(source.quote);
  const isMarked = quote.includes("~~");
  if (!isMarked && !ranges.some((range: Range) => rangesWithin(struckIn(file), range).length > 0))
    return false;
  const live = fold(quotedText(source)).length / fold(blankMarkup(quote)).length;
  return isMarked ? live < 0.5 : live < 1;
}

/**
 * Whether a quote says too little to be evidence. One word or number does, unless it is an item of a
 * list. Two words do for a value that can be checked, but for a judgement only as a whole sentence or row.
 */
export function isTooShort(source: Source, use: "item" | "value" | "judgement"): boolean {
  const text = quotedText(source).replace(/(?<=\d)[ \u00a0\u202f](?=\d{3}\b)/g, "");
  const tokens = text
    .replace(UNSPACED, "$& ")
    .split(/[\s|]+/)
    .filter((token) => /[\p{L}\p{N}]/u.test(token));
  // A dash in a cell is a zero.
  if (tokens.length > 2 || (use !== "judgement" && /\p{L}.* [—–-]\W*$/u.test(source.quote)))
    return false;
  if (tokens.length === 2) {
    if (tokens.every((token) => YES_OR_NO.test(fold(token)))) return true;
    return use === "judgement" && fold(passageWords(source)).replace(/^[\d.]+/, "") !== fold(text);
  }
  const [token = ""] = tokens;
  if (use === "item" && /\p{L}{3}/u.test(token) && !YES_OR_NO.test(fold(token))) return false;
  return use === "judgement" || !TELLING_TOKEN.test(token);
}
