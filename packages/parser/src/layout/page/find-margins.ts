import { count, gather } from "../../sequences.ts";
import { type Box, boundsOf, heightOf, linesUp, overlapX, splitAtGaps } from "../box.ts";
import type { Span } from "../page-content.ts";
import { type Line, type Row, toRows } from "../text/lines.ts";

/** The share of a page's height, at its top and its foot, where running text is not expected. */
const MARGIN = 0.085;
/** In points: the blank that sets a running header apart, and its greatest height. */
const RUNNING = { blank: 9, height: 28 };
/** A table's row is no further than this from the next, in font sizes, and lines up with one of so many. */
const TABLE = { blank: { narrow: 3, wide: 5 }, bands: 4 };
/** In points. */
const COLUMN_SLACK = 2;
const PAGE_NUMBER = /\bpage \d|^\d+ ?(?:of|\/) ?\d+$/i;

/** A title on the left and a number on the right line up with any table of the page's width. */
export const holdsPageNumber = (lines: Line[]): boolean =>
  lines.some(({ text }) => PAGE_NUMBER.test(text) || (lines.length <= 3 && /^\d{1,3}$/.test(text)));

/** Whether the outermost band is the header or a row of a padded table. `inner` runs from it inwards. */
function belongsToTable(band: Span[], inner: Span[][]): boolean {
  const [next] = inner;
  const rows = toRows(band);
  const lines = gather(rows, (row) => row.lines);
  if (!next || splitAtGaps(lines, "x").length < 2 || holdsPageNumber(lines)) return false;
  // No running header has so many parts.
  const isWide = lines.length > 3;
  const [own, other] = [boundsOf(band), boundsOf(next)];
  if (
    Math.max(other.top - own.bottom, own.top - other.bottom) >
    TABLE.blank[isWide ? "wide" : "narrow"] * (rows[0] as Row).size
  )
    return false;
  const cells = gather(inner, (spans) => {
    const near = gather(toRows(spans), (row) => row.lines);
    return splitAtGaps(near, "x").length > 1 ? near : [];
  });
  if (!cells.some(({ isValue }) => isValue)) {
    return lines.every((line) =>
      cells.some(({ left }) => Math.abs(left - line.left) < COLUMN_SLACK),
    );
  }
  // A column may be empty in the next rows, and a header centred over its figures.
  const isOver = (line: Box): boolean =>
    cells.some((cell) =>
      lines.length > 2 && cell.isValue
        ? overlapX(line, cell) > 0
        : linesUp(line, cell, COLUMN_SLACK),
    );
  return count(lines, isOver) >= (isWide ? lines.length / 2 : lines.length);
}

/** The running header and footer: a line or two in the margin, set apart from the rest. */
export function findMargins(spans: Span[], tables: Box[], height: number): [Span[], Span[]] {
  const bands = splitAtGaps<Box>([...spans, ...tables], "y", RUNNING.blank);
  const isText = (band: Box[]): band is Span[] => !band.some((box) => tables.includes(box));
  const inMargin = ([band, ...inner]: Box[][], isOuter: (bounds: Box) => boolean): Span[] => {
    if (!band || inner.length === 0 || !isText(band)) return [];
    const bounds = boundsOf(band);
    if (!isOuter(bounds) || heightOf(bounds) >= RUNNING.height) return [];
    return belongsToTable(band, inner.slice(0, TABLE.bands).filter(isText)) ? [] : band;
  };
  return [
    inMargin(bands, (bounds) => bounds.top < MARGIN * height),
    inMargin(bands.toReversed(), (bounds) => bounds.bottom > (1 - MARGIN) * height),
  ];
}
