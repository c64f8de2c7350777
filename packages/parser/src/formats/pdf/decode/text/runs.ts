import type { Box } from "../../../../layout/box.ts";
import { ASCENT } from "../../../../layout/page-content.ts";
import type { WallFinder } from "../../../../layout/tables/walls.ts";
import { boxThrough, turnBy } from "../paint/matrix.ts";
import type { Glyph, Ink } from "../paint/painting.ts";

/** Glyphs that look alike and follow each other on one baseline. Its box is on the page. */
export interface Run extends Box {
  /** Neither the first nor the last is a space. */
  glyphs: Glyph[];
  /** That of its first glyph. */
  ink: Ink;
  /** Whether a space was typed after it. */
  endsWord: boolean;
  struck: boolean;
  hidden: boolean;
}

/** Gaps, in font sizes. Words stay in one run across more than figures do, which stand in columns. */
const WIDEST_GAP = { any: 0.4, betweenWords: 0.62, withSpace: 1 };
/** In font sizes: how far a glyph may step back, as an accent does, or stray from the baseline. */
const STRAY = { back: 0.95, across: 0.12 };
/** In font sizes: wider than the rounding between two letters of a word. */
const NARROWEST_PADDING = 0.04;
const LETTER = /[\p{L}\p{M}]/u;
const MARK = /^\p{M}/u;

export const isBlank = ({ text }: Glyph): boolean => text === " " || text === "";
export const isMark = ({ text }: Glyph): boolean =>
  text !== "" && text.charCodeAt(0) >= 0x300 && MARK.test(text);
const isNoMark = (glyph: Glyph): boolean => !isMark(glyph);

export function runOf(glyphs: Glyph[], endsWord: boolean): Run {
  const { ink, y } = glyphs.find(isNoMark) ?? (glyphs[0] as Glyph);
  let left = Infinity;
  let right = -Infinity;
  for (let at = 0; at < glyphs.length; at++) {
    const { x, width } = glyphs[at] as Glyph;
    if (x < left) left = x;
    if (x + width > right) right = x + width;
  }
  let top = y - ASCENT * ink.size;
  let bottom = y + (1 - ASCENT) * ink.size;
  if (ink.angle !== 0) {
    ({ left, top, right, bottom } = boxThrough(turnBy(ink.angle), [left, top, right, bottom]));
  }
  return { left, top, right, bottom, glyphs, ink, endsWord, struck: false, hidden: false };
}

function looksAlike(one: Ink, other: Ink): boolean {
  return (
    one === other ||
    (one.font.name === other.font.name &&
      Math.abs(one.size - other.size) < 0.05 &&
      Math.abs(one.angle - other.angle) < 0.01 &&
      one.colour === other.colour &&
      one.isOutlined === other.isOutlined &&
      one.contentId === other.contentId)
  );
}

/** Whether the glyph lies outside the clip of its own cell, and the next one is another cell's. */
function overflows({ x, width, ink }: Glyph, { ink: next }: Glyph): boolean {
  return ink.clip.right !== next.clip.right && ink.angle === 0 && x + width / 2 > ink.clip.right;
}

function follows(
  last: Glyph,
  end: number,
  glyph: Glyph,
  spaces: number,
  wallIn?: WallFinder,
): boolean {
  if (!looksAlike(last.ink, glyph.ink) || overflows(last, glyph)) return false;
  const { size, angle } = glyph.ink;
  const gap = (glyph.x - end) / size;
  // A typed space may lie on a wall by chance, where text runs over it.
  const isPadding = gap > (spaces === 0 ? NARROWEST_PADDING : WIDEST_GAP.betweenWords);
  if (isPadding && angle === 0 && wallIn?.(end, glyph.x, glyph.y - size / 3, size) !== undefined)
    return false;
  if (Math.abs(glyph.y - last.y) > STRAY.across * size || gap < -STRAY.back) return false;
  if (gap <= WIDEST_GAP.any) return true;
  if (spaces > 2 || gap > (spaces === 1 ? WIDEST_GAP.withSpace : WIDEST_GAP.betweenWords))
    return false;
  return LETTER.test(glyph.text) || (gap <= WIDEST_GAP.betweenWords && LETTER.test(last.text));
}

/** Text that ran over a wall may end a hair before the next cell's figure, or on it. */
function followsOverflow(
  first: Glyph,
  end: number,
  { x, y, text, ink }: Glyph,
  wallIn: WallFinder,
): boolean {
  return (
    Math.abs(x - end) > NARROWEST_PADDING * ink.size &&
    !LETTER.test(text) &&
    ink.angle === 0 &&
    wallIn(first.x + ink.size, end, y - ink.size / 3, ink.size) !== undefined
  );
}

/** Bold or embossed type is faked by printing each glyph again, a hair further on. */
function isPaintedOver(glyph: Glyph, next: Glyph): boolean {
  if (next.text !== glyph.text || next.ink.colour === undefined) return false;
  const slack = glyph.width / 4;
  return Math.abs(glyph.x - next.x) < slack && Math.abs(glyph.y - next.y) < slack;
}

/** Groups glyphs in the order in which they were painted. */
export function toRuns(glyphs: Glyph[], wallIn?: WallFinder): Run[] {
  const runs: Run[] = [];
  let members: Glyph[] = [];
  let last: Glyph | undefined;
  let space: Glyph | undefined;
  let end = 0;
  let spaces = 0;
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at] as Glyph;
    if (at + 1 < glyphs.length && isPaintedOver(glyph, glyphs[at + 1] as Glyph)) continue;
    if (isBlank(glyph)) {
      if (glyph.text === "") end += glyph.width;
      else {
        space = glyph;
        spaces++;
      }
      continue;
    }
    if (last && isMark(glyph) && Math.hypot(glyph.x - end, glyph.y - last.y) < 2 * last.ink.size) {
      members.push(glyph);
      end = Math.max(end, glyph.x + glyph.width);
      continue;
    }
    const isNextCell =
      last && wallIn && spaces === 0 && followsOverflow(members[0] as Glyph, end, glyph, wallIn);
    if (last && (isNextCell || !follows(last, end, glyph, spaces, wallIn))) {
      runs.push(runOf(members, spaces > 0));
      members = [];
    } else if (last && space && spaces > 0) members.push(space);
    // An accent may be painted after its letter, and end before it.
    end = Math.max(
      glyph.x + glyph.width,
      last && members.length > 0 ? last.x + last.width : -Infinity,
    );
    members.push(glyph);
    last = glyph;
    spaces = 0;
  }
  if (last) runs.push(runOf(members, false));
  return runs;
}
