import { count, flatten, gather } from "../../sequences.ts";
import type { TableArea } from "../areas.ts";
import { boundsOf, overlapX } from "../box.ts";
import type { AtHeights } from "../nearby.ts";
import type { Span } from "../page-content.ts";
import { amountsIn } from "../text/figures.ts";
import { type Line, toRows } from "../text/lines.ts";

/** In font sizes: how far above the first row's text a header stands. */
const FARTHEST_HEADER = 4;
/** In characters: a longer cell is no header. */
const LONGEST_HEADER = 60;

const isData = (row: Line[][]): boolean =>
  amountsIn(flatten(row)) > 0 ||
  row.some((cell) => cell.map(({ text }) => text).join(" ").length > LONGEST_HEADER);

/** Takes in the row that stands above a frame without a header, if it names each column but the first. */
export function withHeaderAbove(table: TableArea, spansAt: AtHeights<Span>): TableArea {
  const [first = []] = table.rows;
  if (!isData(first)) return table;
  const size = flatten(first)[0]?.style.size ?? 0;
  const above = spansAt(table.top - FARTHEST_HEADER * size, table.top).filter(
    (span) => span.rotation === 0 && overlapX(span, table) > 0,
  );
  const row = toRows(above).at(-1);
  if (!row || row.lines.length < 2) return table;
  const header = first.map((_, at) => {
    const column = boundsOf(gather(table.rows, (cells) => cells[at] ?? []));
    return row.lines.filter((line) => overlapX(line, column) > 0);
  });
  const namesEach = header.every(
    (cell, at) => cell.length === 1 || (at === 0 && cell.length === 0),
  );
  const usesEachOnce = row.lines.every((line) => count(header, ([own]) => own === line) === 1);
  if (!namesEach || !usesEachOnce || isData(header)) return table;
  return {
    ...table,
    rule: `${table.rule}, with the header above it`,
    top: row.top,
    rows: [header, ...table.rows],
  };
}
