import type { Inline } from "../../../model/blocks.ts";
import { parseAddress } from "../cell-reference.ts";
import { withLook } from "../display/cell-look.ts";
import { formulaText } from "../display/formula-text.ts";
import type { Sheet } from "../sheet.ts";
import { type CellStyle, USUAL_STYLE } from "./read-cell-styles.ts";
import { piecesOf, type StoredText } from "./rich-text.ts";
import { showCell, type WorkbookTables } from "./show-cell.ts";

/** A `<c>` as it is stored. What the file leaves out is undefined. */
export interface StoredCell {
  reference: string | undefined;
  style: string | undefined;
  type: string | undefined;
  formula: string | undefined;
  value: string | undefined;
  inline: StoredText | undefined;
  /** Whether it holds a picture or a linked data type. */
  isRich: boolean;
  showsPhonetics: boolean;
}

/** Puts stored cells in their place on a sheet, as they are displayed. */
export class CellWriter {
  /** Whether there are formulas, and the saved result of every one is 0. */
  hasOnlyZeroResults: boolean | undefined;
  readonly #sheet: Sheet;
  readonly #tables: WorkbookTables;
  #row = -1;
  #column = -1;

  constructor(sheet: Sheet, tables: WorkbookTables) {
    this.#sheet = sheet;
    this.#tables = tables;
  }

  /** A row or a cell that names no place follows the one before it. */
  startRow(reference: string | undefined, isHidden: boolean, level: string | undefined): void {
    const number = Math.trunc(Number(reference));
    this.#row = number > 0 ? number - 1 : this.#row + 1;
    this.#column = -1;
    if (isHidden) this.#sheet.hiddenRows.add(this.#row);
    if (Number(level) > 0) this.#sheet.grid.levels.groups.set(this.#row, Number(level));
  }

  write(cell: StoredCell): void {
    this.#moveTo(cell.reference);
    const style =
      this.#tables.styles[cell.style === undefined ? 0 : Number(cell.style)] ?? USUAL_STYLE;
    const shown = this.#show(cell, style);
    const text = cell.formula === undefined ? shown : this.#showFormula(cell, cell.formula, shown);
    if (text === "") return;
    if (cell.isRich && text === "#VALUE!") this.#sheet.notices.add("rich_value_not_read");

    this.#sheet.grid.set(this.#row, this.#column, text, style.look.indent);
  }

  #moveTo(reference: string | undefined): void {
    this.#column++;
    if (reference === undefined) return;
    const { row, column } = parseAddress(reference);
    if (row >= 0) this.#row = row;
    if (column >= 0) this.#column = column;
  }

  #show({ type, value, inline, showsPhonetics }: StoredCell, style: CellStyle): Inline {
    const { format, look, isPlain } = style;
    let text = inline && (typeof inline === "string" ? format.text(inline) : inline);
    text ||= value ? showCell(type || "n", value, format, this.#tables) : "";
    if (text === undefined) this.#sheet.notices.add("content_not_read");
    if (!text) return "";
    if (typeof text === "string") return isPlain ? text : withLook(text, look);
    const shown = withLook(piecesOf(text, showsPhonetics), look);
    return typeof shown === "string" ? format.text(shown) : shown;
  }

  #showFormula({ type, value }: StoredCell, formula: string, shown: Inline): Inline {
    const isEmptyText =
      type === "inlineStr" || (value !== undefined && (type === "str" || type === "s"));
    const hasResult = shown !== "" || isEmptyText;
    if (!hasResult) this.#sheet.notices.add("formula_without_result");
    this.hasOnlyZeroResults = this.hasOnlyZeroResults !== false && value === "0";
    return formulaText(formula, hasResult ? shown : undefined);
  }
}
