import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { type Block, toCellText } from "./blocks.ts";
import { integerProperty } from "./properties.ts";
import type { Tally } from "./tally.ts";

/** Word's tables have 63 columns at most, though their grids can be finer. */
const WIDEST_SPAN = 256;

/** Collects a table's rows. A merged cell's text stands in its first row and column. */
export class TableBuilder {
  readonly #rows: string[][] = [];
  readonly #tally: Tally;
  #cellCount = 0;
  /** The columns in which the last row's cell may reach down. */
  #mergingColumns = new Set<number>();
  #lastCell: Block[] = [];

  constructor(tally: Tally) {
    this.#tally = tally;
  }

  addRow(row: XmlElement, readCell: (cell: XmlElement) => Block[]): void {
    const texts = emptyCells(integerProperty(row.child("w:trPr"), "w:gridBefore") ?? 0);
    const above = this.#mergingColumns;
    this.#mergingColumns = new Set();
    for (const cell of row.findAll("w:tc")) {
      const merge = cell.child("w:tcPr")?.child("w:vMerge");
      const isCovered = merge && merge.attribute("w:val") !== "restart" && above.has(texts.length);
      if (merge) this.#mergingColumns.add(texts.length);
      this.#lastCell = isCovered ? this.#skipCovered(cell) : readCell(cell);
      this.#cellCount++;
      const span = integerProperty(cell.child("w:tcPr"), "w:gridSpan") ?? 1;
      texts.push(toCellText(this.#lastCell), ...emptyCells(span - 1));
      this.#tally.check(texts.length);
    }
    texts.length = texts.findLastIndex(Boolean) + 1;
    this.#tally.spend(texts.length);
    if (texts.length > 0) this.#rows.push(texts);
  }

  /** Word neither shows nor numbers the paragraphs of a cell that the one above covers. */
  #skipCovered(cell: XmlElement): Block[] {
    if (cell.findAll("w:t").some(({ text }) => text.trim()))
      this.#tally.warn("hidden_text_dropped");
    return [];
  }

  /** A table of one cell is only a frame around its content. */
  toBlocks(): Block[] {
    if (this.#cellCount === 1) return this.#lastCell;
    return this.#rows.length > 0 ? [{ kind: "table", rows: this.#rows }] : [];
  }
}

function emptyCells(count: number): string[] {
  return count > 0 ? Array<string>(Math.min(count, WIDEST_SPAN)).fill("") : [];
}
