import type { ParsedPage, TextItem } from "@llamaindex/liteparse";
import type { PageContent, Span } from "../../../layout/page-content.ts";
import { count, sum } from "../../../layout/sequences.ts";
import { hasRightToLeft } from "../../../layout/text/right-to-left.ts";

/** Capitals and signs in an order that no language has: letters shifted by a wrong encoding. */
const JUMBLE = /[A-Z][\\^`[\]{}|$#][A-Z]|[B-DF-HJ-NP-TV-XZ]{5}/;
const MEANINGLESS = /[\ue000-\uf8ff\ufffd]|[\udb80-\udbff]./g;

export const lengthOf = (spans: Span[]): number => sum(spans, (span) => span.text.length);

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Whether the fonts map their glyphs to no characters, or to letters that form no words. */
export function isGarbled({ spans }: PageContent): boolean {
  const text = spans.map((span) => span.text).join(" ");
  const meaningless = occurrences(text, MEANINGLESS);
  if (meaningless > 0 && meaningless > occurrences(text, /\S/g) * 0.3) return true;
  const sample = text.slice(0, 800);
  if (/[a-z]{5}/.test(sample) || occurrences(sample, /\d/g) > sample.length / 8) return false;
  const words = sample.match(/\S{5,}/g) ?? [];
  return words.length >= 20 && count(words, (word) => JUMBLE.test(word)) > words.length * 0.25;
}

/** liteparse discards text that lies half under another's box, as tall boxes make lines do. */
function hasTallBox({ rotation, height, fontHeight = 0 }: TextItem): boolean {
  return !rotation && fontHeight > 3 && height > 2.4 * fontHeight;
}

/** Slanting widens the glyphs' boxes, so that liteparse sees no gaps between words. */
export function isSlanted({ rotation = 0, text }: TextItem): boolean {
  return rotation > 5 && rotation < 25 && /[a-z]{4}/.test(text);
}

/** Whether liteparse may have lost text, or left right-to-left words as they stand. */
export function needsOtherText({ textItems }: ParsedPage, page: PageContent): boolean {
  // A formula's few large brackets and operators are tall too, but cover no words.
  const tall = textItems.filter(hasTallBox);
  const coversWords = tall.length > 4 || tall.some(({ text }) => /\p{L}{3}/u.test(text));
  return coversWords || page.spans.some(hasRightToLeft) || isGarbled(page);
}
