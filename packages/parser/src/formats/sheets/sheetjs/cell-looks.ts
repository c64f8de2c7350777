import {
  type CellLook,
  type Font,
  type FontChange,
  isPlainLook,
  USUAL_LOOK,
} from "../display/cell-look.ts";

export interface StoredLook {
  look: CellLook;
  changes: readonly FontChange[] | undefined;
}

/** What the cells of a binary workbook refer to by index. */
export interface StyleTables {
  looks: CellLook[];
  fonts: Font[];
  /** The changes of font within shared strings, for those that have any. */
  changes: Map<number, FontChange[]>;
}

const MOST_COLUMNS = 16_384;

/** The looks of a sheet's cells, which SheetJS does not give. Plain cells take no room. */
export class CellLooks {
  readonly #isPlain = new Map<CellLook, boolean>();
  readonly #byCell = new Map<number, StoredLook>();

  set(row: number, column: number, look = USUAL_LOOK, changes?: readonly FontChange[]): void {
    if (!this.#isPlain.has(look)) this.#isPlain.set(look, isPlainLook(look) && !look.indent);
    if (!changes && this.#isPlain.get(look)) return;
    this.#byCell.set(row * MOST_COLUMNS + column, { look, changes });
  }

  get(row: number, column: number): StoredLook | undefined {
    return this.#byCell.get(row * MOST_COLUMNS + column);
  }
}
