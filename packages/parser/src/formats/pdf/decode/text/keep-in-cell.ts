import { centreY, widthOf } from "../../../../layout/box.ts";
import type { Span } from "../../../../layout/page-content.ts";
import type { WallFinder } from "../../../../layout/tables/walls.ts";
import type { Run } from "./runs.ts";

interface Surroundings {
  pageWidth: number;
  wallIn: WallFinder | undefined;
}

/** In shares of the page: a wider clip is the edge of the printed area. */
const WIDEST_CELL = 0.75;
/** In font sizes: a cell's padding, the least that it holds, and a gap that parts two columns. */
const CELL = { padding: 1.2, text: 4, gap: 1.5 };

/** The wall at the end of the run's cell, if it passes through a word or between two in lower case. */
function crossedWall(run: Run, wallIn: WallFinder): number | undefined {
  const { left, right, glyphs } = run;
  const y = centreY(run);
  const { size } = run.ink;
  const wall = wallIn(left + CELL.text * size, right - size / 2, y, size);
  if (wall === undefined || wallIn(left - CELL.padding * size, left, y, size) === undefined)
    return undefined;
  const at = glyphs.findIndex(({ x, width }) => x + width > wall);
  return glyphs[at]?.text !== " " || /\p{Ll}/u.test(glyphs[at + 1]?.text ?? "") ? wall : undefined;
}

/** Where the text that is painted next starts on top of this, as the next cell's does. */
function overprintedFrom(run: Run, next: Run | undefined): number | undefined {
  const { size } = run.ink;
  const isOver =
    next &&
    Math.abs(next.top - run.top) < size / 8 &&
    next.left > run.left + (CELL.text + CELL.gap) * size &&
    next.left < run.right - size / 2 &&
    next.glyphs.some(({ text }) => /[\p{L}\d]/u.test(text)) &&
    run.glyphs.some(
      ({ text, x, width }) => /\p{L}/u.test(text) && x + width > next.left && x < next.right,
    );
  return isOver ? next.left - CELL.gap * size : undefined;
}

/**
 * Text that is too long for its cell is cut off, or runs over the cells after it. All of it is kept,
 * but its span is made to end, in place, where its cell does.
 */
export function keepInCell(
  span: Span,
  run: Run,
  next: Run | undefined,
  { pageWidth, wallIn }: Surroundings,
): void {
  const { clip, size, colour } = run.ink;
  if (span.rotation !== 0 || colour === undefined) return;
  const inset = size / 4;
  const isClipped = widthOf(clip) < WIDEST_CELL * pageWidth && widthOf(clip) > size;
  const end =
    isClipped && run.right > clip.right + inset
      ? clip.right
      : ((wallIn && crossedWall(run, wallIn)) ?? overprintedFrom(run, next));
  if (end !== undefined) {
    span.left = Math.min(run.left, end - 2 * inset);
    span.right = end - inset;
    span.cellEnd = end;
  }
  if (isClipped && run.left < clip.left - inset) {
    span.left = clip.left + inset;
    span.right = Math.max(span.right, clip.left + 2 * inset);
  }
}
