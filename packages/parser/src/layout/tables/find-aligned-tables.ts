import type { CellGrid, TableArea } from "../areas.ts";
import { type Box, boundsOf, holdsCentre, overlapX, widthOf } from "../box.ts";
import { count, gather, runsOf } from "../sequences.ts";
import { type Line, lineOf, type Row, rowOf } from "../text/lines.ts";
import { isCaption, isListMarker, isValue, startsInLowerCase } from "../text/text-kinds.ts";
import { findColumnEdges } from "./find-column-edges.ts";
import { groupHeader, headerLength, ruleBetween } from "./group-header.ts";
import { groupRecords, holdsSeveralRecords, toCells } from "./group-records.ts";
import { isChartAxes, isJustifiedText } from "./is-false-table.ts";
import { tidyGrid } from "./tidy-grid.ts";
import { reachOf, type Strip, toStrip } from "./to-strips.ts";

const LEADER = /^[.·… ]{2,}$/;
const TYPED_RULE = /^[-_=–— ]{8,}$/;

/** Markers, currency signs and dot leaders belong to their neighbour, not to a column. */
function withAffixesJoined(row: Row): Row {
  if (row.lines.length === 1) return row;
  const runs = runsOf(
    row.lines,
    (previous, line) =>
      /^[$€£]$/.test(previous.text) ||
      LEADER.test(line.text) ||
      line.text === "%" ||
      (isListMarker(previous.text) &&
        !isValue(line.text) &&
        line.left - previous.right < 3 * row.size),
  );
  if (runs.length === row.lines.length) return row;
  return rowOf(runs.map((run) => lineOf(gather(run, (line) => line.spans))));
}

function hasColumns({ lines, size }: Row): boolean {
  if (lines.length < 2 || isCaption(lines[0]?.text ?? "")) return false;
  return lines.some((line, index) => {
    const previous = lines[index - 1];
    return previous && (line.left - previous.right > 1.3 * size || isValue(line.text));
  });
}

/** Whether a row without columns can lie inside a table: a section's label or a wrapped cell. */
function fitsBetween(row: Row, neighbour: Row): boolean {
  if (isCaption(row.lines[0]?.text ?? "") || row.size > neighbour.size * 1.25) return false;
  if (TYPED_RULE.test(row.lines[0]?.text ?? "")) return true;
  const covered = count(neighbour.lines, (line) => overlapX(line, row) > 0);
  return covered <= 1 || widthOf(row) < 0.65 * widthOf(neighbour);
}

/** Runs of rows with columns, as ranges of indexes. */
function candidateRuns(rows: Row[]): [number, number][] {
  const seeds = [...rows.keys()].filter((index) => hasColumns(rows[index] as Row));
  const runs = runsOf(seeds, (upper, lower) => {
    const [above, below] = [rows[upper] as Row, rows[lower] as Row];
    const wider = widthOf(above) > widthOf(below) ? above : below;
    const stretch = rows.slice(upper, lower + 1);
    return (
      stretch.length <= 10 &&
      stretch.slice(1, -1).every((row) => fitsBetween(row, wider)) &&
      stretch.slice(1).every((row, at) => row.top - (stretch[at] as Row).bottom < 2.6 * row.size)
    );
  });
  return runs
    .filter((run) => run.length >= 2)
    .map((run) => [run[0] as number, (run.at(-1) as number) + 1]);
}

/** Takes in the header lines above the first full row, and the wrapped cells below the last. */
function extend(
  rows: Row[],
  [start, end]: [number, number],
  edges: number[],
  rules: Box[],
  floor: number,
): [number, number] {
  const table = boundsOf(rows.slice(start, end));
  const fullRules = rules.filter((rule) => overlapX(rule, table) > 0.9 * widthOf(table));
  const isNear = (upper: Row, lower: Row, gap: number): boolean =>
    lower.top - upper.bottom < gap * lower.size &&
    ruleBetween(upper, lower, fullRules).length === 0;
  let first = start;
  for (; first > floor; first--) {
    const row = rows[first - 1] as Row;
    const isOverValues =
      row.left > (edges[0] ?? 0) - row.size && row.right < table.right + 2 * row.size;
    if (
      !isOverValues ||
      isCaption(row.lines[0]?.text ?? "") ||
      !isNear(row, rows[first] as Row, 1.2)
    )
      break;
  }
  let last = end;
  for (; last < rows.length; last++) {
    const row = rows[last] as Row;
    const staysInColumn = row.lines.every((line) => new Set(reachOf(line, edges)).size === 1);
    const wraps = row.left > (edges[0] ?? 0) || startsInLowerCase(row.lines[0]?.text ?? "");
    if (!staysInColumn || !wraps || hasColumns(row) || !isNear(rows[last - 1] as Row, row, 0.6))
      break;
  }
  return [first, last];
}

function bodyRows(strips: Strip[], rules: Box[]): CellGrid {
  const bands = runsOf(strips, (upper, lower) => ruleBetween(upper, lower, rules).length === 0);
  const isRuledByRow = bands.length >= 3 && count(bands, holdsSeveralRecords) < bands.length / 4;
  return gather(bands, (band) =>
    isRuledByRow && !holdsSeveralRecords(band) ? [band] : groupRecords(band),
  ).map(toCells);
}

/** Scattered labels, formulas and lists of contents also leave gaps, but do not fill a grid. */
function looksLikeTable(rows: CellGrid, isRuled: boolean, isDrawn: boolean): boolean {
  const width = rows[0]?.length ?? 0;
  const filledIn = (row: Line[][]): number => count(row, (cell) => cell.length > 0);
  const full = count(rows, (row) => filledIn(row) >= Math.max(2, width * 0.6));
  if (width < 2 || full < (isRuled && width > 2 ? 2 : 3)) return false;
  if (full < rows.length * (isDrawn ? 0.8 : 0.45)) return false;
  if (isChartAxes(rows) || isJustifiedText(rows)) return false;
  if (width > 2 || isRuled) return true;
  return count(rows, (row) => row.every((cell) => cell.length <= 2)) > rows.length * 0.7;
}

/** Tables whose columns are parted by blank space alone. */
export function findAlignedTables(plainRows: Row[], rules: Box[], drawings: Box[]): TableArea[] {
  if (count(plainRows, (row) => row.lines.length > 1) < 2) return [];
  const rows = plainRows.map(withAffixesJoined);
  const tables: TableArea[] = [];
  let floor = 0;
  for (const run of candidateRuns(rows)) {
    const edges = findColumnEdges(
      rows
        .slice(...run)
        .filter(hasColumns)
        .map((row) => row.lines),
    );
    if (edges.length === 0) continue;
    const range = extend(rows, run, edges, rules, floor);
    const bounds = boundsOf(rows.slice(...range));
    const near = rules.filter(
      (rule) =>
        overlapX(rule, bounds) > 0 && rule.top > bounds.top - 15 && rule.top < bounds.bottom + 15,
    );
    const strips = rows.slice(...range).map((row) => toStrip(row, edges));
    const header = headerLength(strips, near, bounds);
    const long = near.filter((rule) => overlapX(rule, bounds) > 0.6 * widthOf(bounds));
    const grid = tidyGrid([
      ...groupHeader(strips.slice(0, header), edges, near),
      ...bodyRows(strips.slice(header), long),
    ]);
    const isDrawn = count(drawings, (drawing) => holdsCentre(bounds, drawing)) > 3;
    if (!looksLikeTable(grid, long.length >= 2, isDrawn)) continue;
    tables.push({ kind: "table", ...bounds, rows: grid });
    floor = range[1];
  }
  return tables;
}
