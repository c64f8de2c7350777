import { breaksCell, escapeCell } from "./escape.ts";

/** A row's plain texts. Holes and `undefined` are empty cells. */
export type Cells = readonly (string | undefined)[];

/** One line of a pipe table, padded with empty cells to `width`. */
export function tableRow(cells: Cells, width: number = cells.length): string {
  const parts = [""];
  for (let column = 0; column < Math.max(width, cells.length); column++) {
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

/** Writes a pipe table row by row, without knowing its width or keeping its cells. */
export class TableWriter {
  readonly #lines: string[] = [];
  readonly #widths: number[] = [];
  #width = 0;
  #characters = 0;

  addRow(cells: Cells): void {
    const line = cells.length === 0 ? "|" : tableRow(cells);
    this.#lines.push(line);
    this.#widths.push(cells.length);
    this.#width = Math.max(this.#width, cells.length);
    this.#characters += line.length + 1 - 2 * cells.length;
  }

  /** The length of the rows so far, padding included, to check against a limit. */
  get characters(): number {
    return this.#characters + 2 * this.#width * this.#lines.length;
  }

  /** The table, with its first row as the header; empty if it has no cell. */
  toString(): string {
    if (this.#width === 0) return "";
    const lines = this.#lines.map(
      (line, row) => line + " |".repeat(this.#width - (this.#widths[row] ?? 0)),
    );
    lines.splice(1, 0, tableRule(this.#width));
    return lines.join("\n");
  }
}

/** A pipe table whose first row is its header. Rows without text are left out. */
export function table(rows: Iterable<Cells>): string {
  const writer = new TableWriter();
  for (const cells of rows) if (cells.some(Boolean)) writer.addRow(cells);
  return writer.toString();
}
