import { type Limits, tooLarge } from "@attache/protocol/core";
import { type Cell, MERGED_FROM_ABOVE } from "./blocks.ts";

export interface SpannedCell {
  content: Cell;
  columnSpan?: number;
  rowSpan?: number;
}

/** Browsers stop here too. */
const WIDEST_SPAN = 1000;

/** Puts cells in their columns, for formats whose rows omit the cells that a span covers. */
export function placeSpans(rows: readonly SpannedCell[][], limits: Limits): Cell[][] {
  /** For each column, the first row that no cell above reaches. */
  const freeFrom: number[] = [];
  let places = 0;
  return rows.map((cells, row) => {
    const placed: Cell[] = [];
    freeFrom.forEach((free, column) => {
      if (free > row) placed[column] = MERGED_FROM_ABOVE;
    });
    let column = 0;
    for (const { content, columnSpan = 1, rowSpan = 1 } of cells) {
      while ((freeFrom[column] ?? 0) > row) column++;
      placed[column] = content;
      const end = column + Math.min(Math.max(columnSpan, 1), WIDEST_SPAN);
      while (column < end) freeFrom[column++] = row + rowSpan;
      if (column > limits.textCharacters) break;
    }
    places += freeFrom.length;
    if (places > limits.textCharacters) throw tooLarge("A table", "textCharacters", limits);
    return placed;
  });
}
