import { runsOf } from "../../sequences.ts";
import { centreY, overlapX, overlapY } from "../box.ts";
import { amountsIn, isFigure, isFigureSuffix } from "../text/figures.ts";
import { isBulletedItem, type Line, mergeLines, type Row, rowOf } from "../text/lines.ts";
import { isCaption, isListMarker, isStatementTitle, labelOf } from "../text/text-kinds.ts";

const LEADER = /^[.·… ]{2,}$/;
/** Horizontal gaps, in font sizes: wider than any space, and as wide as the tab after a bullet. */
const NARROWEST_COLUMN_GAP = 1.3;
const WIDEST_MARKER_GAP = 3;
/** In font sizes: lines of neighbouring cells that share more of their height lie between each other. */
const INTERLEAVED = 0.2;
/** In font sizes: a blank line, which sets a new header off from the table above it. */
export const BLANK_LINE = 0.9;
/** A header may be set this much larger than the row under it, and padded to match. */
const LARGEST_HEADER = 1.55;

export const opening = (row: Row): string => row.lines[0]?.text ?? "";

/** `DR` or `CR` may be an entry's type, under a header of its own. */
const isOwnColumn = (figure: Line, suffix: Line): boolean =>
  /\p{L}/u.test(suffix.text) &&
  suffix.left - figure.right > NARROWEST_COLUMN_GAP * suffix.style.size;

/** Markers, percent signs and dot leaders belong to their neighbour, not to a column. */
export function withAffixesJoined(row: Row): Row {
  if (row.lines.length === 1) return row;
  if (isBulletedItem(row)) return rowOf([mergeLines(row.lines)]);
  const runs = runsOf(
    row.lines,
    (previous, line) =>
      LEADER.test(line.text) ||
      (isFigureSuffix(line.text) && previous.isValue && !isOwnColumn(previous, line)) ||
      (!line.isValue &&
        line.left - previous.right < WIDEST_MARKER_GAP * row.size &&
        isListMarker(previous.text)),
  );
  return runs.length === row.lines.length ? row : rowOf(runs.map(mergeLines));
}

/** A bold `Item 8.` with its words after a tab, or a statement's title beside the company's name. */
function isTitle({ lines: [first, second] }: Row): boolean {
  if (!first || !second || second.isValue) return false;
  if (isStatementTitle(first.text)) return !/\d/.test(second.text);
  return (
    first.style.bold &&
    second.style.bold &&
    /^\S+ \S+[.:]$/.test(first.text) &&
    labelOf(first.text) !== undefined
  );
}

export function hasColumns(row: Row): boolean {
  const { lines, size } = row;
  if (lines.length < 2 || isCaption(opening(row)) || (lines.length === 2 && isTitle(row)))
    return false;
  return lines.some((line, index) => {
    const previous = lines[index - 1];
    return previous && (line.isValue || line.left - previous.right > NARROWEST_COLUMN_GAP * size);
  });
}

/** Whether a row has columns, or stands between the lines of a cell beside it, as a centred label does. */
export function standsInColumns(rows: Row[], index: number): boolean {
  const row = rows[index] as Row;
  if (hasColumns(row)) return true;
  const isBeside = (other: Row | undefined): boolean =>
    other !== undefined &&
    overlapY(row, other) > INTERLEAVED * row.size &&
    overlapX(row, other) < -NARROWEST_COLUMN_GAP * row.size;
  const isCentred = (at: number): boolean => {
    const [above, own, below] = [rows[at - 1], rows[at], rows[at + 1]];
    return (
      !!(above && own && below) &&
      Math.abs(centreY(own) - (centreY(above) + centreY(below)) / 2) < own.size / 6
    );
  };
  const above = isBeside(rows[index - 1]);
  const below = isBeside(rows[index + 1]);
  return (
    (above && below && isCentred(index)) ||
    (above && isCentred(index - 1)) ||
    (below && isCentred(index + 1))
  );
}

export const hasFigures = (row: Row): boolean =>
  row.lines.some((line, index) => index > 0 && isFigure(line));

/** A label with its amounts is a table even alone, as when a page's break cuts it off. */
export function isRowOfAmounts({ lines }: Row): boolean {
  const label = lines.findLastIndex((line) => !line.isValue);
  return label >= 0 && amountsIn(lines.slice(label)) >= 2;
}

/** The tallest blank between two rows, in font sizes. */
export function tallestGap(rows: Row[], upper: number, lower: number): number {
  let tallest = -Infinity;
  for (let index = upper + 1; index <= lower; index++) {
    const above = rows[index - 1] as Row;
    const row = rows[index] as Row;
    tallest = Math.max(
      tallest,
      (row.top - above.bottom) /
        Math.max(row.size, Math.min(above.size, LARGEST_HEADER * row.size)),
    );
  }
  return tallest;
}
