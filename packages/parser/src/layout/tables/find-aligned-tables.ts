import { count, flatten, gather, runsOf, sum } from "../../sequences.ts";
import { type CellGrid, type TableArea, tableArea } from "../areas.ts";
import { type Box, boundsOf, overlapX } from "../box.ts";
import { amountsIn, isFigure } from "../text/figures.ts";
import type { Line, Row } from "../text/lines.ts";
import { startsInLowerCase } from "../text/text-kinds.ts";
import { isRefused } from "../trace.ts";
import { extendRange } from "./extend-range.ts";
import { findColumnEdges } from "./find-column-edges.ts";
import { findTableRows } from "./find-table-rows.ts";
import { groupHeader, headerLength, ruleBetween } from "./group-header.ts";
import {
  groupRecords,
  holdsSeveralRecords,
  listsRecords,
  splitAtTallGaps,
  toCells,
} from "./group-records.ts";
import { isAddressBlock, isAmongDrawings, isChartAxes, isJustifiedText } from "./is-false-table.ts";
import { rowRulesOf } from "./join-rules.ts";
import { BLANK_LINE, tallestGap, withAffixesJoined } from "./row-kinds.ts";
import { tidyGrid } from "./tidy-grid.ts";
import { partFullCells, type Strip, toStrip } from "./to-strips.ts";
import { type Habits, habitsOf } from "./wrap-evidence.ts";

/** In points: how far above and below its text a table's own rules lie. */
const RULE_REACH = 15;
/** A row is full with this share of its cells. */
const FULL_ROW = 0.6;
/** The share of full rows that tells a table from scattered labels, and from those of a chart. */
const FEWEST_FULL = { plain: 0.45, amongDrawings: 0.8 };
/** Two columns of longer cells than this share has are text that stands side by side. */
const FEWEST_SHORT_ROWS = 0.7;
/** Rules part every row unless more than this share of the figures' rows share a pair of them. */
const MOST_UNRULED = 0.25;
const MOST_TERM_LINES = 3;
/** Two rows with this many figures are a table, however much other text has joined them. */
const MANY_FIGURES = 4;

function rulesNear(bounds: Box, rules: Box[]): Box[] {
  return rules.filter(
    (rule) =>
      rule.top > bounds.top - RULE_REACH &&
      rule.top < bounds.bottom + RULE_REACH &&
      overlapX(rule, bounds) > 0,
  );
}

function bodyRows(strips: Strip[], near: Box[], table: Box, habits: Habits): CellGrid {
  const rules = rowRulesOf(table, near);
  const bands = runsOf(strips, (upper, lower) => ruleBetween(upper, lower, rules).length === 0);
  // Beside a label that spans them, rows are parted by shorter rules.
  const isParted = (band: Strip[]): boolean => {
    const figures = band.filter(({ cells }) => amountsIn(cells) > 0);
    return (
      figures.length > 1 && ruleBetween(figures[0] as Strip, figures[1] as Strip, near).length > 0
    );
  };
  const crowded = new Set(
    bands.filter((band) => holdsSeveralRecords(band) || listsRecords(band) || isParted(band)),
  );
  const figuresIn = (some: Strip[]): number => count(some, (strip) => strip.values);
  const isRuledByRow =
    bands.length >= 3 && sum([...crowded], figuresIn) <= MOST_UNRULED * figuresIn(strips);
  const holdsFigures = figuresIn(strips) >= bands.length / 2;
  const isOpen = (band: Strip[]): boolean => !isRuledByRow || crowded.has(band);
  const records = groupRecords(
    bands.map((band) => (isOpen(band) ? band : [])),
    habits,
  );
  return gather(bands, (band, at) => {
    if (isOpen(band)) return records[at] ?? [];
    return holdsFigures ? splitAtTallGaps(band) : [band];
  }).map(toCells);
}

/** Labels with their amounts are a table however few or sparse they are. */
function listsAmounts(rows: CellGrid): boolean {
  const filled = rows.filter((row) => row.some((cell, column) => column > 0 && cell.length > 0));
  const records = filled.filter((row) => {
    const label = row.findIndex((cell) => cell[0]?.isValue === false);
    // A date or a number may stand before the label.
    return label >= 0 && label <= 1 && row.some((cell, at) => at > label && isFigure(cell[0]));
  });
  const figures = flatten(flatten(records)).filter(isFigure);
  const isTelling = figures.length >= 4 || amountsIn(figures) >= 2;
  const long = count(records, (row) => count(row, (cell) => isFigure(cell[0])) >= MANY_FIGURES);
  return isTelling && (records.length >= (filled.length - 2) / 2 || long >= 2);
}

/** Scattered labels, formulas and lists of contents also leave gaps, but do not fill a grid. */
function objectionsTo(
  rows: CellGrid,
  isRuled: boolean,
  isDrawn: boolean,
): Record<string, () => boolean> {
  const width = rows[0]?.length ?? 0;
  const filledIn = (row: Line[][]): number => count(row, (cell) => cell.length > 0);
  const full = count(rows, (row) => filledIn(row) >= Math.max(2, width * FULL_ROW));
  // Terms with their meanings are short on the left, and never begin in the middle of a sentence.
  const isTerm = ([term = [], meaning = []]: Line[][]): boolean =>
    term.length <= Math.min(meaning.length, MOST_TERM_LINES) &&
    /\p{L}{2}/u.test(term[0]?.text ?? "") &&
    meaning.length > 0 &&
    ![term, meaning].some(([line]) => startsInLowerCase(line?.text ?? ""));
  const short = count(rows, (row) => isTerm(row) || row.every((cell) => cell.length <= 2));
  return {
    "it has too few full rows": () => full < (isRuled && width > 2 ? 2 : 3),
    "most of its cells are empty": () =>
      full < rows.length * FEWEST_FULL[isDrawn ? "amongDrawings" : "plain"],
    "its gaps are those of justified text": () => isJustifiedText(rows),
    "it is two texts side by side": () =>
      width <= 2 && !isRuled && short <= rows.length * FEWEST_SHORT_ROWS,
  };
}

/** The header and the body of rows whose columns part at the edges. */
export function gridOfRows(rows: Row[], edges: number[], rules: Box[]): CellGrid {
  const bounds = boundsOf(rows);
  const near = rulesNear(bounds, rules);
  const strips = partFullCells(rows).map((row) => toStrip(row, edges));
  const habits = habitsOf(strips);
  const header = headerLength(strips, near, bounds, habits);
  return tidyGrid([
    ...groupHeader(strips.slice(0, header), edges, near),
    ...bodyRows(strips.slice(header), near, bounds, habits),
  ]);
}

function tableOf(
  rows: Row[],
  edges: number[],
  rules: Box[],
  drawings: Box[],
): TableArea | undefined {
  const bounds = boundsOf(rows);
  const grid = gridOfRows(rows, edges, rules);
  const isRuled = rowRulesOf(bounds, rulesNear(bounds, rules)).length >= 2;
  const isDrawn = isAmongDrawings(bounds, drawings);
  const hasAmounts = !isDrawn && listsAmounts(grid);
  const rule = hasAmounts ? "aligned table of amounts" : "aligned table";
  const isFalse = isRefused(rule, bounds, {
    ...(!hasAmounts && objectionsTo(grid, isRuled, isDrawn)),
    "its numbers are a chart's axes": () => isChartAxes(grid),
  });
  return isFalse ? undefined : tableArea(rule, grid, bounds);
}

/** The tables whose columns are parted by blank space alone, and the rows that are in none. */
export function findAlignedTables(
  plainRows: Row[],
  rules: Box[],
  drawings: Box[],
): { tables: TableArea[]; rest: Row[] } {
  const rows = plainRows.map(withAffixesJoined);
  const tables: TableArea[] = [];
  const rest: Row[][] = [];
  let floor = 0;
  for (const run of findTableRows(rows)) {
    const edges = findColumnEdges(run.map((index) => (rows[index] as Row).lines));
    if (edges.length === 0) continue;
    const [start, end] = extendRange(rows, run, { edges, rules, floor });
    // The longer of two addresses goes on under the rows that they share.
    const blank = rows.findIndex(
      (_, at) => at >= end && tallestGap(rows, at - 1, at) >= BLANK_LINE / 2,
    );
    const block = rows.slice(start, blank < 0 ? undefined : blank);
    const isFalse = isRefused("aligned table", boundsOf(block), {
      "it is an address beside another text": () => isAddressBlock(block, edges),
    });
    const table = !isFalse && tableOf(rows.slice(start, end), edges, rules, drawings);
    if (!table) continue;
    tables.push(table);
    rest.push(plainRows.slice(floor, start));
    floor = end;
  }
  return { tables, rest: [...flatten(rest), ...plainRows.slice(floor)] };
}
