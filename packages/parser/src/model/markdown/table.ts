import { breaksCell, escapeCell } from "./escape.ts";

/** A row's plain texts. Holes and `undefined` are empty cells. */
type Cells = readonly (string | undefined)[];

/** One line of a pipe table. */
export function tableRow(cells: Cells): string {
  const parts = [""];
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column];
    parts.push(cell ? ` ${escapeCell(cell)} ` : " ");
  }
  parts.push("");
  // Joining gives a flat string, where `+=` would keep every cell alive until the table ends.
  return parts.join("|");
}

/** `tableRow` for cells that all hold text and come joined by `separator`, which is faster. */
export function packedTableRow(cells: string, separator: string): string {
  if (breaksCell(cells)) return tableRow(cells.split(separator));
  return ["| ", cells.replaceAll(separator, " | "), " |"].join("");
}

/** The line under a table's first row. */
export function tableRule(width: number): string {
  return `|${" --- |".repeat(width)}`;
}
