import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { type Block, type Cell, MERGED_FROM_ABOVE } from "../../../model/blocks.ts";
import type { PartContext } from "../context.ts";
import { isShaded } from "../styles/run-format.ts";
import { integerProperty, textProperty } from "../xml/properties.ts";
import { dropNotes } from "./removals.ts";

/** Word's tables have 63 columns at most, though their grids can be finer. */
const WIDEST_SPAN = 256;

type ReadCell = (cell: XmlElement, context: PartContext) => Block[];

/** Collects a table's rows. A merged cell's text stands in its first column. */
export class TableBuilder {
  readonly #rows: Cell[][] = [];
  readonly #context: PartContext;
  readonly #readCell: ReadCell;
  #filledContext: PartContext | undefined;
  #isShaded = false;
  #cellCount = 0;
  /** The columns in which the last row's cell may reach down. */
  #mergingColumns: number[] = [];
  #lastCell: Block[] = [];
  #coversText: string | undefined;

  constructor(context: PartContext, readCell: ReadCell) {
    this.#context = context;
    this.#readCell = readCell;
  }

  setProperties(properties: XmlElement): void {
    this.#isShaded =
      isShaded(properties.child("w:shd")) ||
      this.#context.styles.mayShadeTable(textProperty(properties, "w:tblStyle"));
  }

  /** `onCell` is called before each cell is read. */
  addRow(row: XmlElement, onCell?: () => void): void {
    const cells: Cell[] = [];
    const above = this.#mergingColumns;
    this.#mergingColumns = [];
    let column = spanOf(integerProperty(row.child("w:trPr"), "w:gridBefore") ?? 0);
    for (const cell of row.findAll("w:tc")) {
      onCell?.();
      const properties = cell.child("w:tcPr");
      const merge = properties?.child("w:vMerge");
      const isCovered = merge && merge.attribute("w:val") !== "restart" && above.includes(column);
      if (merge && this.#mergingColumns.length < WIDEST_SPAN) this.#mergingColumns.push(column);
      this.#cellCount++;
      if (isCovered) this.#skipCovered(cell);
      else this.#lastCell = this.#read(cell, properties);
      if (isCovered) cells[column] = MERGED_FROM_ABOVE;
      else if (this.#lastCell.length > 0) cells[column] = cellOf(this.#lastCell);
      column += Math.max(spanOf(integerProperty(properties, "w:gridSpan") ?? 1), 1);
      this.#context.tally.check(column);
    }
    this.#context.tally.spend(cells.length);
    this.#rows.push(cells);
  }

  /** A table of one cell is only a frame around its content. */
  toBlocks(): Block[] {
    if (this.#cellCount <= 1) return this.#lastCell;
    const table: Block = { kind: "table", rows: this.#rows };
    if (!this.#coversText) return [table];
    return [table, { kind: "paragraph", text: [{ text: this.#coversText, hidden: true }] }];
  }

  #read(cell: XmlElement, properties: XmlElement | undefined): Block[] {
    if (properties?.child("w:cellDel")) {
      dropNotes(cell, this.#context);
      return [];
    }
    if (!this.#isShaded && !isShaded(properties?.child("w:shd")))
      return this.#readCell(cell, this.#context);
    this.#filledContext ??= { ...this.#context, isOnFill: true };
    return this.#readCell(cell, this.#filledContext);
  }

  /** Word neither shows nor numbers the paragraphs of a cell that the one above covers. */
  #skipCovered(cell: XmlElement): void {
    this.#coversText ||= cell.findAll("w:t").find(({ text }) => text.trim())?.text;
  }
}

function spanOf(columns: number): number {
  return Math.min(Math.max(columns, 0), WIDEST_SPAN);
}

function cellOf(blocks: Block[]): Cell {
  const [first] = blocks;
  return blocks.length === 1 && first?.kind === "paragraph" ? first.text : { blocks };
}
