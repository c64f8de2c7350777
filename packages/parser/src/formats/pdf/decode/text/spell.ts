import type { Glyph } from "../paint/painting.ts";
import { isBlank, type Run } from "./runs.ts";

/** In font sizes: wider than kerning, narrower than the tightest space. */
const NARROWEST_SPACE = 0.125;
/** In font sizes. Where spaces are typed, a gap without one must be wider to count. */
const NARROWEST_UNTYPED_SPACE = 0.19;
/** A typed space that the next glyph all but covers was never meant to show. */
const NARROWEST_TYPED_SPACE = 0.03;
/** In font sizes: scripts without spaces are justified by spreading their characters this far. */
const WIDEST_SPREAD = 0.3;
const FEWEST_TRACKED_GAPS = 3;
/** TeX prints an accent and its letter one over the other. */
const ACCENTS = new Map(
  [..."`´ˆ˜¯˘˙¨˚˝ˇ¸˛"].map((accent, at) => [
    accent,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328".charAt(at),
  ]),
);
const LETTER = /\p{L}/u;
const WORD = /[\p{L}\d]/u;
const UNSPACED_SCRIPT = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;

/** The gap that stands between nearly all letters of a widely set title, in points. */
function trackingOf(glyphs: Glyph[], size: number): number {
  const gaps: number[] = [];
  let tight = 0;
  for (let at = 1; at < glyphs.length; at++) {
    const before = glyphs[at - 1] as Glyph;
    const glyph = glyphs[at] as Glyph;
    if (isBlank(before) || isBlank(glyph)) continue;
    const gap = glyph.x - before.x - before.width;
    if (gap < (NARROWEST_SPACE * size) / 4 && ++tight > 2 + gaps.length / 4) return 0;
    if (WORD.test(before.text) && WORD.test(glyph.text)) gaps.push(gap);
  }
  if (gaps.length < FEWEST_TRACKED_GAPS) return 0;
  return Math.max(0, gaps.sort((one, other) => one - other)[(gaps.length - 1) >> 1] as number);
}

function accented(one: Glyph, other: Glyph): string | undefined {
  const [accent, letter] = ACCENTS.has(one.text) ? [one, other] : [other, one];
  const mark = ACCENTS.get(accent.text);
  const middle = accent.x + accent.width / 2;
  if (!mark || middle < letter.x || middle > letter.x + letter.width) return undefined;
  return LETTER.test(letter.text) ? (letter.text.replace("ı", "i") + mark).normalize() : undefined;
}

/** The text of each glyph from left to right, and a space wherever a person sees one. */
export function spell({ glyphs, ink: { size, colour } }: Run): string[] {
  const narrowest = glyphs.some(isBlank) ? NARROWEST_UNTYPED_SPACE : NARROWEST_SPACE;
  const widest = trackingOf(glyphs, size) + narrowest * size;
  const pieces: string[] = [];
  let last: Glyph | undefined;
  let end = -Infinity;
  let isTyped = false;
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at] as Glyph;
    if (isBlank(glyph)) {
      isTyped = true;
      continue;
    }
    const gap = glyph.x - end;
    const whole = last && gap < -0.1 * size ? accented(last, glyph) : undefined;
    const isSpread =
      gap < WIDEST_SPREAD * size &&
      gap > widest &&
      UNSPACED_SCRIPT.test(glyph.text) &&
      UNSPACED_SCRIPT.test(last?.text ?? "");
    // The unseen words of a scan are stretched to their pictures, and may touch.
    const isSpaced = isTyped
      ? colour === undefined || Math.abs(gap) > NARROWEST_TYPED_SPACE * size
      : gap > widest && !isSpread;
    if (whole) pieces.pop();
    else if (last && isSpaced) pieces.push(" ");
    pieces.push(whole ?? glyph.text);
    end = Math.max(end, glyph.x + glyph.width);
    last = glyph;
    isTyped = false;
  }
  return pieces;
}
