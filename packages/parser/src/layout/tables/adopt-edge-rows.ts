import { count, flatten } from "../../sequences.ts";
import type { CellGrid } from "../areas.ts";
import { boundsOf, byTop, heightOf, linesUp, overlapX } from "../box.ts";
import type { PageDraft } from "../draft-page.ts";
import type { EdgeRows } from "../page/find-edge-rows.ts";
import { amountsIn } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";
import { isListMarker } from "../text/text-kinds.ts";
import { toTable } from "../to-blocks.ts";
import { COLUMN_DRIFT, matchColumns, type TableShape } from "./continue-tables.ts";
import { groupRecords, toCells } from "./group-records.ts";
import { type Strip, stripOf } from "./to-strips.ts";
import { habitsOf } from "./wrap-evidence.ts";

// A header or a row that a page's break has cut off is too little to be found as a table.

/** The share of a page's height, at its top and its foot, within which a break cuts a table. */
const EDGE = 0.22;
/** The share by which a header's type is larger or smaller than its table's. */
const MOST_SIZE_CHANGE = 0.15;

function columnOf(line: Line, { columns, size }: TableShape): number {
  if (Math.abs(line.style.size - size) > MOST_SIZE_CHANGE * size) return -1;
  const under = columns.filter((column) => overlapX(line, column) > 0);
  // A total's label may run on under other words, and a header be centred over figures.
  const [own, ...others] = under;
  if (!own) return -1;
  if (others.some(({ holdsValues }) => holdsValues))
    return own.holdsValues && !line.isValue ? columns.indexOf(own) : -1;
  const isInLine = (column: typeof own) => linesUp(line, column, COLUMN_DRIFT);
  const column = under.find(isInLine) ?? (own.holdsValues || own.isEmpty ? own : undefined);
  return column ? columns.indexOf(column) : -1;
}

/** Nothing, unless every line has a column of the table to itself. */
function stripsOf({ rows }: EdgeRows, table: TableShape): Strip[] {
  const strips = rows.map((row) => {
    const places = row.lines.map((line) => columnOf(line, table));
    return stripOf(
      row,
      table.columns.map((_, column) => row.lines[places.indexOf(column)]),
    );
  });
  const isWhole = strips.every(({ cells }, at) => count(cells, Boolean) === rows[at]?.lines.length);
  return isWhole ? strips : [];
}

function isRecord(row: Line[][], { columns }: TableShape): boolean {
  const lines = flatten(row);
  const isFull =
    !isListMarker(lines[0]?.text ?? "") && count(row, (cell) => cell.length) > columns.length / 2;
  const fits = row.every(([line], at) => !line || line.isValue || !columns[at]?.holdsValues);
  return fits && (isFull || amountsIn(lines) > 0);
}

/** How many rows open the grid with names for all columns but the first. */
function headerRowsOf(rows: CellGrid, { columns }: TableShape): number {
  const isData = columns.some(({ holdsValues }) => holdsValues)
    ? (line: Line) => line.isFigure
    : (line: Line) => !line.style.bold;
  const end = rows.findIndex(
    (row) => flatten(row).some(isData) || flatten(row.slice(1)).length === 0,
  );
  const header = rows.slice(0, end < 0 ? undefined : end);
  return columns.every((_, at) => at === 0 || header.some((row) => row[at]?.length))
    ? header.length
    : 0;
}

/** Makes a table of the rows at one edge of `page`, if they fit one of the `other` page. */
function adopt(page: PageDraft, edge: "top" | "foot", other: PageDraft, table: TableShape): void {
  const openingOf = ({ rows }: EdgeRows) => rows[0]?.lines[0]?.text;
  const isRunning = (band: EdgeRows) =>
    other.edges[edge].some((one) => one.isAside && openingOf(one) === openingOf(band));
  const indexes: number[] = [];
  const strips: Strip[] = [];
  for (const band of page.edges[edge]) {
    const own = isRunning(band) ? [] : stripsOf(band, table);
    if (own.length === 0 && !band.isAside) break;
    if (own.length > 0) indexes.push(...band.indexes);
    strips.push(...own);
  }
  if (strips.length === 0) return;
  const own = boundsOf(strips.sort(byTop));
  const [upper, lower] = edge === "top" ? [table, own] : [own, table];
  const { height } = page.size;
  // A tall row leaves a blank of its own height on the page that it did not fit.
  if (upper.bottom + heightOf(own) < (1 - EDGE) * height || lower.top > EDGE * height) return;
  const rows = flatten(groupRecords([strips], habitsOf(strips))).map(toCells);
  const headerRows = headerRowsOf(rows, table);
  // A section's label may stand among the rows.
  const records = rows
    .slice(headerRows)
    .filter((row) => row.some((cell, at) => at > 0 && cell.length > 0));
  if (!records.every((row) => isRecord(row, table))) return;
  if (records.length === 0 && (edge === "top" || headerRows === 0)) return;

  const index = Math.min(...indexes);
  for (const at of indexes) page.blocks[at] = { kind: "paragraph", text: "" };
  page.blocks[index] = toTable({ rows }, page.size);
  page.titles = page.titles.filter((title) => !indexes.includes(title.index));
  const isOfWords = table.headerRows === undefined;
  page.tables.splice(edge === "top" ? 0 : page.tables.length, 0, {
    ...table,
    ...own,
    index,
    headerRows: isOfWords ? undefined : headerRows,
    isFirstRowFull: true,
    isFirstRowBold: headerRows > 0,
    isLastRowBold: false,
  });
}

/** Makes a table, in place, of a header at the foot of `before` or of rows at the top of `page`. */
export function adoptEdgeRows(before: PageDraft, page: PageDraft): void {
  const [earlier, later] = [before.tables.at(-1), page.tables[0]];
  if (earlier) adopt(page, "top", before, earlier);
  const goesOn =
    earlier &&
    later &&
    earlier.bottom > (1 - EDGE) * before.size.height &&
    matchColumns(earlier, later, 0);
  if (later && later === page.tables[0] && !goesOn) adopt(before, "foot", page, later);
}
