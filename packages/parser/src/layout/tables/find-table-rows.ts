import { centreY, linesUp, overlapX, overlapY, widthOf } from "../box.ts";
import { best, count, gather, runsOf } from "../sequences.ts";
import { amountsIn, isFigure, isFigureSuffix } from "../text/figures.ts";
import { isBulletedItem, type Line, mergeLines, type Row, rowOf } from "../text/lines.ts";
import { isCaption, isListMarker, isStatementTitle, labelOf } from "../text/text-kinds.ts";

/** Indexes of rows; `end` is not included. */
export type RowRange = [start: number, end: number];

const LEADER = /^[.·… ]{2,}$/;
const TYPED_RULE = /^[-_=–— ]{8,}$/;
/** Horizontal gaps, in font sizes: wider than any space, and as wide as the tab after a bullet. */
const NARROWEST_COLUMN_GAP = 1.3;
const WIDEST_MARKER_GAP = 3;
/** Blank heights, in font sizes: the most between sections, and between rows. */
const TALLEST_GAP = { betweenSections: 5, inTable: 2.6 };
/** In font sizes: lines of neighbouring cells that share more of their height lie between each other. */
const INTERLEAVED = 0.2;
/** In font sizes: a blank line, which sets a new header off from the table above it. */
const BLANK_LINE = 0.9;
/** More lines than this without columns are a paragraph between two tables, unless a cell wraps. */
const MOST_LINES_BETWEEN = { others: 8, all: 40 };
/** Larger type than this is a title between two tables. */
const TITLE_SCALE = 1.25;
/** A line that crosses columns for more than this share of the table's width is a sentence. */
const WIDEST_LABEL = 0.65;
/** With this share of rows of figures, a row of words is a header and not one more record. */
const MOSTLY_FIGURES = 0.6;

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
function isTitle({ lines: [first, second, third] }: Row): boolean {
  if (!first || !second || third || second.isValue) return false;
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
  if (lines.length < 2 || isCaption(opening(row))) return false;
  if (isTitle(row)) return false;
  return lines.some((line, index) => {
    const previous = lines[index - 1];
    return previous && (line.isValue || line.left - previous.right > NARROWEST_COLUMN_GAP * size);
  });
}

/** Whether a row has columns, or stands between the lines of a cell beside it, as a centred label does. */
export function standsInColumns(rows: Row[], index: number): boolean {
  const row = rows[index] as Row;
  const isBeside = (other: Row | undefined): boolean =>
    other !== undefined &&
    overlapY(row, other) > INTERLEAVED * row.size &&
    overlapX(row, other) < -NARROWEST_COLUMN_GAP * row.size;
  const isCentred = (at: number): boolean => {
    const [above, own, below] = [rows[at - 1], rows[at], rows[at + 1]];
    return (
      !!(above && own && below) &&
      Math.abs(centreY(own) - (centreY(above) + centreY(below)) / 2) < 1
    );
  };
  if (hasColumns(row)) return true;
  const [above, below] = [isBeside(rows[index - 1]), isBeside(rows[index + 1])];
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

/** Whether a row without columns can lie inside a table: a section's label or a wrapped cell. */
function fitsBetween(row: Row, neighbour: Row): boolean {
  if (isCaption(opening(row)) || row.size > neighbour.size * TITLE_SCALE) return false;
  if (TYPED_RULE.test(opening(row)) || widthOf(row) < WIDEST_LABEL * widthOf(neighbour))
    return true;
  return count(neighbour.lines, (line) => overlapX(line, row) > 0) <= 1;
}

/** The tallest blank between two rows, in font sizes. */
function tallestGap(rows: Row[], upper: number, lower: number): number {
  let tallest = -Infinity;
  for (let index = upper + 1; index <= lower; index++) {
    const [above, row] = [rows[index - 1] as Row, rows[index] as Row];
    tallest = Math.max(
      tallest,
      (row.top - above.bottom) /
        Math.max(row.size, Math.min(above.size, TITLE_SCALE * TITLE_SCALE * row.size)),
    );
  }
  return tallest;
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
    cells.some(({ left }) => Math.abs(left - row.left) < 1) &&
    cells.some(isClearOf) &&
    cells.every((cell) => isClearOf(cell) || Math.abs(cell.left - row.left) < 1)
  );
}

function isSameTable(rows: Row[], upper: number, lower: number): boolean {
  const [above, below] = [rows[upper] as Row, rows[lower] as Row];
  const between = rows.slice(upper + 1, lower);
  const cells = [...above.lines, ...below.lines];
  const near = [...cells, ...(rows[upper - 1]?.lines ?? []), ...(rows[lower + 1]?.lines ?? [])];
  const isWrapped = (row: Row): boolean =>
    isInCell(row, cells) || (cells.length === 2 && isInCell(row, near));
  const others = between.filter((row) => !isWrapped(row));
  if (others.length > MOST_LINES_BETWEEN.others || between.length > MOST_LINES_BETWEEN.all)
    return false;
  // Between rows of words, a line that keeps to none of their columns is a title or a sentence.
  const keepsToColumn = (row: Row): boolean =>
    cells.some((cell) => overlapX(row, cell) > 0 && linesUp(row, cell, 2 * row.size));
  if (amountsIn(cells) === 0 && ![above, below].some(hasFigures) && !others.every(keepsToColumn))
    return false;
  const gap = tallestGap(rows, upper, lower);
  const isInLine =
    continuesColumns(above, below) ||
    (others.length === 0 && between.some(({ left }) => left > above.left + 1));
  const wider = widthOf(above) > widthOf(below) ? above : below;
  return (
    gap < TALLEST_GAP[isInLine ? "betweenSections" : "inTable"] &&
    between.every(
      (row, at) => fitsBetween(row, wider) && !introducesTable(rows, upper + 1 + at, above),
    )
  );
}

/**
 * Tables of figures that follow each other part where a new header stands after a blank line.
 * Words below the last figures are a row too, unless they keep clear of the figures' columns.
 */
function splitAtHeaders(rows: Row[], run: number[]): number[][] {
  const figures = new Set(run.filter((index) => hasFigures(rows[index] as Row)));
  const isWords = (index: number): boolean => hasColumns(rows[index] as Row) && !figures.has(index);
  if (figures.size < MOSTLY_FIGURES * (figures.size + count(run, isWords))) return [run];
  const last = [...figures].at(-1) ?? 0;
  const opensTable = (upper: number, lower: number): boolean => {
    const firstFigure = (rows[upper] as Row).lines.slice(1).find(isFigure) as Line;
    const [row, next] = [rows[lower] as Row, rows[lower + 1]];
    const isOverFigures = row.right > firstFigure.left;
    if (lower > last) return !isOverFigures;
    // The first lines of a row's wrapped cells may stand above its figures.
    const opensRow = row.lines.every(
      (line) =>
        (!line.style.bold &&
          rows[upper]?.lines.some((cell) => !cell.isValue && linesUp(line, cell, 1))) ||
        line === row.lines[0],
    );
    return !(next && hasFigures(next) && overlapY(row, next) > 0) && (isOverFigures || !opensRow);
  };
  return runsOf(
    run,
    (upper, lower) =>
      !figures.has(upper) ||
      !isWords(lower) ||
      tallestGap(rows, upper, lower) < BLANK_LINE ||
      !opensTable(upper, lower),
  );
}

/** Addresses and references stand side by side above an invoice's table, in fewer columns than its header. */
function splitBeforeHeader(rows: Row[], run: number[]): number[][] {
  const widthAt = (index: number): number => (rows[index] as Row).lines.length;
  const firstAmounts = run.findIndex((index) => amountsIn((rows[index] as Row).lines) > 0);
  const header = best(run.slice(0, Math.max(firstAmounts, 0)), widthAt) ?? 0;
  const lead = run.filter((index) => index < header);
  const [first, last] = [rows[lead[0] ?? -1], lead.at(-1) ?? 0];
  const isApart =
    first &&
    lead.length > 1 &&
    first.left < (rows[header] as Row).left + 2 * first.size &&
    lead.every((index) => widthAt(index) < widthAt(header)) &&
    tallestGap(rows, last, header) >= BLANK_LINE &&
    tallestGap(rows, last - 1, last) < BLANK_LINE / 2;
  return isApart ? [lead, run.slice(lead.length)] : [run];
}

/** The runs of rows with columns that may be tables. */
export function findTableRows(rows: Row[]): RowRange[] {
  const columned = [...rows.keys()].filter((index) => standsInColumns(rows, index));
  const runs = runsOf(columned, (upper, lower) => isSameTable(rows, upper, lower));
  return gather(
    gather(runs, (run) => splitBeforeHeader(rows, run)),
    (run) => splitAtHeaders(rows, run),
  )
    .filter((run) => run.length >= 2 || isRowOfAmounts(rows[run[0] as number] as Row))
    .map((run) => [run[0] as number, (run.at(-1) as number) + 1]);
}
