import { overlaps, touches } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { blankMarkup, restoreStruck, struckIn } from "../text/markup.ts";
import { passageWords, quotedText, type Source } from "../values/quoted-values.ts";

/** What a quote is evidence for: an item of a list, a value that can be checked, or neither. */
export type Use = "item" | "value" | "judgement";

/** A whole date, an address or a code tells more than a word or a number does. */
const TELLING_TOKEN =
  /\d[-/.]\d\d?[-/.]\d|\w@\w|\p{L}[-/]?\d{3}|\p{L}{3}[-/]\d\d?[-/]\d|\d[-/]\p{L}{3}[-/]\d/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}/gu;
const GROUPING_SPACE = /(?<=\d)[ \u00a0\u202f](?=\d{3}\b)/g;
const YES_OR_NO = /^(?:yes|no|true|false|ja|nein|oui|non|si|nee|sim|nao)$/;
/** A dash in a cell is a zero, though no match takes it in. */
const LABEL_AND_DASH = /\p{L}[\s|\p{Sc}]+[—–-][\s|]*$/u;

/** `marked`: a quote shows its struck words as such, and is mostly live. `leans`: it has them otherwise. */
export function struckWordsOf(source: Source): "marked" | "leans" | undefined {
  const { file, ranges } = source;
  const quote = restoreStruck(source.quote);
  const isMarked = quote.includes("~~");
  if (!isMarked && ranges.every((range) => !touches(struckIn(file), range))) return undefined;
  const live = fold(quotedText(source)).length / fold(blankMarkup(quote)).length;
  if (live >= 1) return undefined;
  return isMarked && live >= 0.5 ? "marked" : "leans";
}

/**
 * One word or number says too little, unless it is an item of a list. Two words do for a value that
 * can be checked, but for a judgement only if they are a whole sentence or row.
 */
function isTooShort(source: Source, use: Use): boolean {
  const text = quotedText(source).replace(GROUPING_SPACE, "");
  const tokens = text
    .replace(UNSPACED, "$& ")
    .split(/[\s|]+/)
    .filter((token) => /[\p{L}\p{N}]/u.test(token));
  const [first = ""] = tokens;
  if (tokens.length > 2) return false;
  if (tokens.every((token) => YES_OR_NO.test(fold(token)))) return true;
  if (use === "judgement")
    return tokens.length < 2 || fold(passageWords(source)).replace(/^[\d.]+/, "") !== fold(text);
  const isItem = use === "item" && /\p{L}{3}/u.test(first);
  return (
    tokens.length < 2 && !isItem && !TELLING_TOKEN.test(first) && !LABEL_AND_DASH.test(source.quote)
  );
}

/** The quotes that say enough to be evidence. A figure may be quoted apart from the label in its row. */
export function telling(sources: Source[], use: Use): Source[] {
  const adjoin = (one: Source, other: Source) =>
    one.quote !== other.quote &&
    one.passage.some((range) => other.passage.some((own) => overlaps(own, range)));
  return sources.filter(
    (source) =>
      !isTooShort(source, use) ||
      (use !== "judgement" && sources.some((other) => adjoin(source, other))),
  );
}
