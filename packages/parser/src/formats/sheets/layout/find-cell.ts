import { firstIndex } from "../../../sequences.ts";
import type { CellRange } from "../cell-reference.ts";
import type { Row } from "./grid.ts";

/** How far down a range is searched for a cell with text. */
const SEARCHED_ROWS = 16;

/** The first cell of a range that holds text: its row, and its position among that row's cells. */
export function findCell(
  rows: readonly Row[],
  { first, last }: CellRange,
): { row: Row; position: number } | undefined {
  const start = firstIndex(rows, ({ index }) => index >= first.row);
  for (const row of rows.slice(start, start + SEARCHED_ROWS)) {
    if (row.index > last.row) break;
    const position = row.columns.findIndex((at) => at >= first.column && at <= last.column);
    if (position >= 0) return { row, position };
  }
  return undefined;
}
