import { type Box, boundsOf, centreY, overlapX, overlapY, widthOf } from "../box.ts";
import { count, gather, runsOf } from "../sequences.ts";
import { amountsIn, isFigure, isFigureSuffix } from "../text/figures.ts";
import { leavesRoom, NARROWEST_PARAGRAPH } from "../text/group-paragraphs.ts";
import { isBulletedItem, type Line, mergeLines, type Row, rowOf } from "../text/lines.ts";
import {
  isCaption,
  isListMarker,
  isStatementTitle,
  labelOf,
  startsInLowerCase,
} from "../text/text-kinds.ts";
import { ruleBetween } from "./group-header.ts";
import { crossesTable } from "./join-rules.ts";
import { reachOf } from "./to-strips.ts";

/** Indexes of rows; `end` is not included. */
export type RowRange = [start: number, end: number];

const LEADER = /^[.·… ]{2,}$/;
const TYPED_RULE = /^[-_=–— ]{8,}$/;
/** Horizontal gaps, in font sizes: wider than any space, and as wide as the tab after a bullet. */
const NARROWEST_COLUMN_GAP = 1.3;
const WIDEST_MARKER_GAP = 3;
/** Blank heights, in font sizes: the most between sections, between rows, in a header and in a cell. */
const TALLEST_GAP = { betweenSections: 5, inTable: 2.6, inHeader: 1.2, inCell: 0.6, inStub: 0.3 };
/** In font sizes: lines of neighbouring cells that share more of their height lie between each other. */
const INTERLEAVED = 0.2;
/** In font sizes: a blank line, which sets a new header off from the table above it. */
const BLANK_LINE = 0.9;
/** More lines than this without columns are a paragraph between two tables. */
const MOST_LINES_BETWEEN = 8;
/** Larger type than this is a title between two tables. */
const TITLE_SCALE = 1.25;
/** A line that crosses columns for more than this share of the table's width is a sentence. */
const WIDEST_LABEL = 0.65;
/** With this share of rows of figures, a row of words is a header and not one more record. */
const MOSTLY_FIGURES = 0.6;

const opening = (row: Row): string => row.lines[0]?.text ?? "";

/** Markers, percent signs and dot leaders belong to their neighbour, not to a column. */
export function withAffixesJoined(row: Row): Row {
  if (row.lines.length === 1) return row;
  if (isBulletedItem(row)) return rowOf([mergeLines(row.lines)]);
  const runs = runsOf(
    row.lines,
    (previous, line) =>
      LEADER.test(line.text) ||
      (isFigureSuffix(line.text) && previous.isValue) ||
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

function hasColumns(row: Row): boolean {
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

function isSameTable(rows: Row[], upper: number, lower: number): boolean {
  const [above, below] = [rows[upper] as Row, rows[lower] as Row];
  const wider = widthOf(above) > widthOf(below) ? above : below;
  const stubEnd = Math.min(...[above, below].map(({ lines }) => lines[0]?.right ?? 0));
  const between = rows.slice(upper + 1, lower);
  const isInCell = (row: Row): boolean =>
    [above, below].some(({ lines }) =>
      lines.some(
        ({ left }, at) =>
          (at > 0 || lines.length === 1) &&
          Math.abs(left - row.left) < 1 &&
          (lines.length === 1 || left > stubEnd),
      ),
    );
  if (count(between, (row) => !isInCell(row)) > MOST_LINES_BETWEEN) return false;
  const gap = tallestGap(rows, upper, lower);
  return (
    (gap < TALLEST_GAP.inTable ||
      (gap < TALLEST_GAP.betweenSections &&
        (continuesColumns(above, below) || (between.length > 0 && between.every(isInCell))))) &&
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
  const isHeader = (index: number): boolean => {
    const [row, next] = [rows[index] as Row, rows[index + 1]];
    // The first lines of wrapped cells may stand above their row's figures.
    return (
      hasColumns(row) &&
      !figures.has(index) &&
      !(next && hasFigures(next) && overlapY(row, next) > 0)
    );
  };
  if (figures.size < MOSTLY_FIGURES * (figures.size + count(run, isHeader))) return [run];
  const last = [...figures].at(-1) ?? 0;
  const figuresLeft = rows[last]?.lines.slice(1).find(isFigure)?.left ?? 0;
  return runsOf(
    run,
    (upper, lower) =>
      !figures.has(upper) ||
      !isHeader(lower) ||
      (lower > last && (rows[lower] as Row).right > figuresLeft) ||
      tallestGap(rows, upper, lower) < BLANK_LINE,
  );
}

/** The runs of rows with columns that may be tables. */
export function findTableRows(rows: Row[]): RowRange[] {
  const columned = [...rows.keys()].filter((index) => standsInColumns(rows, index));
  const runs = runsOf(columned, (upper, lower) => isSameTable(rows, upper, lower));
  return gather(runs, (run) => splitAtHeaders(rows, run))
    .filter((run) => run.length >= 2 || isRowOfAmounts(rows[run[0] as number] as Row))
    .map((run) => [run[0] as number, (run.at(-1) as number) + 1]);
}

/**
 * Takes in the header lines above the first full row, and the wrapped cells below the last.
 * Rows before `floor` are another table's.
 */
export function extendRange(
  rows: Row[],
  [start, end]: RowRange,
  { edges, rules, floor }: { edges: number[]; rules: Box[]; floor: number },
): RowRange {
  const table = boundsOf(rows.slice(start, end));
  const stubEnd = edges[0] ?? 0;
  const isNear = (upper: Row, lower: Row, gap: number): boolean =>
    lower.top - upper.bottom < gap * lower.size &&
    !ruleBetween(upper, lower, rules).some((rule) => crossesTable(rule, table));
  let first = start;
  for (; first > floor; first--) {
    const row = rows[first - 1] as Row;
    const isOverValues = row.left > stubEnd - row.size && row.right < table.right + 2 * row.size;
    const before = rows[first - 2];
    const endsCaption =
      before &&
      isCaption(opening(before)) &&
      startsInLowerCase(opening(row)) &&
      isNear(before, row, TALLEST_GAP.inCell);
    if (!isOverValues || isCaption(opening(row)) || endsCaption) break;
    if (!isNear(row, rows[first] as Row, TALLEST_GAP.inHeader)) break;
  }
  const stubsRight = Math.max(
    ...rows
      .slice(start, end)
      .map(({ lines: [line] }) => (line && line.right < stubEnd ? line.right : 0)),
  );
  let last = end;
  for (; last < rows.length; last++) {
    const row = rows[last] as Row;
    const staysInColumn = row.lines.every((line) => new Set(reachOf(line, edges)).size === 1);
    const above = rows[last - 1] as Row;
    const isUnder = ({ left }: Box): boolean => Math.abs(left - row.left) < 1;
    const stub = rows.slice(Math.max(start, last - 2), last).findLast((other) => isUnder(other))
      ?.lines[0];
    const runsOn =
      stub &&
      row.top - stub.bottom < TALLEST_GAP.inStub * row.size &&
      !leavesRoom(stub, row.lines[0] as Line, stubsRight) &&
      widthOf(stub) > (NARROWEST_PARAGRAPH * row.size) / 2;
    const wraps = row.left > stubEnd || startsInLowerCase(opening(row)) || runsOn;
    if (!staysInColumn || !wraps || hasColumns(row)) break;
    if (!isNear(above, row, TALLEST_GAP.inCell)) break;
  }
  return [first, last];
}
