import { type Limits, tooLarge } from "@attache/protocol/core";
import { TableWriter } from "../../model/markdown/index.ts";

export interface SpannedCell {
  text: string;
  colSpan?: number;
  rowSpan?: number;
}

/** Browsers stop here too. */
const WIDEST_SPAN = 1000;

/** A pipe table from rows that omit the cells a span covers. Those cells are left empty. */
export function spannedTable(rows: readonly SpannedCell[][], limits: Limits): string {
  const writer = new TableWriter();
  /** For each column, the first row that no cell above reaches. */
  const freeFrom: number[] = [];
  rows.forEach((cells, row) => {
    const texts: string[] = [];
    let column = 0;
    for (const { text, colSpan = 1, rowSpan = 1 } of cells) {
      while ((freeFrom[column] ?? 0) > row) column++;
      if (text !== "") texts[column] = text;
      const end = column + Math.min(Math.max(colSpan, 1), WIDEST_SPAN);
      while (column < end) freeFrom[column++] = row + rowSpan;
      if (column > limits.textCharacters) throw tooLarge("A table", "textCharacters", limits);
    }
    if (texts.length > 0) writer.addRow(texts);
    if (writer.characters > limits.textCharacters) {
      throw tooLarge("A table", "textCharacters", limits);
    }
  });
  return writer.toString();
}
