import { count, gather, runsOf } from "../../sequences.ts";
import { linesUp, overlapX, widthOf } from "../box.ts";
import { amountsIn, isFigure } from "../text/figures.ts";
import { type Line, type Row, startTogether } from "../text/lines.ts";
import { isCaption } from "../text/text-kinds.ts";
import {
  BLANK_LINE,
  hasFigures,
  isRowOfAmounts,
  opening,
  standsInColumns,
  tallestGap,
} from "./row-kinds.ts";
import { splitAtHeaders } from "./split-at-headers.ts";

const TYPED_RULE = /^[-_=–— ]{8,}$/;
/** Blank heights, in font sizes: the most between sections, and between rows. */
const TALLEST_GAP = { betweenSections: 5, inTable: 2.6 };
/** More lines than this without columns are a paragraph between two tables, unless a cell wraps. */
const MOST_LINES_BETWEEN = { others: 8, all: 40 };
/** Larger type than this is a title between two tables. */
const TITLE_SCALE = 1.25;
/** A line that crosses columns for more than this share of the table's width is a sentence. */
const WIDEST_LABEL = 0.65;

/** Whether a row without columns can lie inside a table: a section's label or a wrapped cell. */
function fitsBetween(row: Row, neighbour: Row): boolean {
  if (isCaption(opening(row)) || row.size > neighbour.size * TITLE_SCALE) return false;
  if (TYPED_RULE.test(opening(row)) || widthOf(row) < WIDEST_LABEL * widthOf(neighbour))
    return true;
  return count(neighbour.lines, (line) => overlapX(line, row) > 0) <= 1;
}

/** A sentence between blank lines that runs on under the figures, as no section's label does. */
function introducesTable(rows: Row[], index: number, above: Row): boolean {
  const row = rows[index] as Row;
  return (
    /[.:]$/.test(opening(row)) &&
    row.right > (above.lines[1]?.left ?? Infinity) &&
    tallestGap(rows, index - 1, index) >= BLANK_LINE &&
    tallestGap(rows, index, index + 1) >= BLANK_LINE
  );
}

/** Figures that have no header of their own, and stand under the cells of the row above. */
function continuesColumns(above: Row, below: Row): boolean {
  const figures = below.lines.slice(1).filter(isFigure);
  const cells = figures.map((figure) => above.lines.find((line) => overlapX(line, figure) > 0));
  return figures.length > 1 && !cells.includes(undefined) && new Set(cells).size === cells.length;
}

/** Whether a row without columns is a wrapped line of one of these cells. */
function isInCell(row: Row, cells: Line[]): boolean {
  const isClearOf = (cell: Line): boolean => overlapX(cell, row) <= 0;
  return (
    cells.some((cell) => startTogether(cell, row, row.size)) &&
    cells.some(isClearOf) &&
    cells.every((cell) => isClearOf(cell) || startTogether(cell, row, row.size))
  );
}

function isSameTable(rows: Row[], upper: number, lower: number): boolean {
  const above = rows[upper] as Row;
  const below = rows[lower] as Row;
  const gap = tallestGap(rows, upper, lower);
  if (lower === upper + 1 && gap < TALLEST_GAP.inTable) return true;
  if (gap >= TALLEST_GAP.betweenSections || lower - upper - 1 > MOST_LINES_BETWEEN.all)
    return false;
  const between = rows.slice(upper + 1, lower);
  const cells = [...above.lines, ...below.lines];
  const near = [...cells, ...(rows[upper - 1]?.lines ?? []), ...(rows[lower + 1]?.lines ?? [])];
  const isWrapped = (row: Row): boolean =>
    isInCell(row, cells) || (cells.length === 2 && isInCell(row, near));
  const others = between.filter((row) => !isWrapped(row));
  if (others.length > MOST_LINES_BETWEEN.others) return false;
  // Between rows of words, a line that keeps to none of their columns is a title or a sentence.
  const keepsToColumn = (row: Row): boolean =>
    cells.some((cell) => overlapX(row, cell) > 0 && linesUp(row, cell, 2 * row.size));
  if (amountsIn(cells) === 0 && ![above, below].some(hasFigures) && !others.every(keepsToColumn))
    return false;
  const isInLine =
    continuesColumns(above, below) ||
    (others.length === 0 && between.some(({ left }) => left > above.left + 1));
  const wider = widthOf(above) > widthOf(below) ? above : below;
  return (
    (isInLine || gap < TALLEST_GAP.inTable) &&
    between.every(
      (row, at) => fitsBetween(row, wider) && !introducesTable(rows, upper + 1 + at, above),
    )
  );
}

/** The runs of rows with columns that may be tables, by their indexes. */
export function findTableRows(rows: Row[]): number[][] {
  const columned = [...rows.keys()].filter((index) => standsInColumns(rows, index));
  const runs = runsOf(columned, (upper, lower) => isSameTable(rows, upper, lower));
  return gather(runs, (run) => splitAtHeaders(rows, run)).filter(
    (run) => run.length >= 2 || isRowOfAmounts(rows[run[0] as number] as Row),
  );
}
