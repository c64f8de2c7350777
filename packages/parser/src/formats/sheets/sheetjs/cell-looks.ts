import { type CellLook, type FontChange, isPlainLook, USUAL_LOOK } from "../display/cell-look.ts";

export interface StoredLook {
  look: CellLook;
  changes: readonly FontChange[] | undefined;
}

/** What the cells of a binary workbook refer to by index. */
export interface StyleTables {
  looks: CellLook[];
  /** The changes of font within shared strings, for those that have any. */
  changes: Map<number, FontChange[]>;
}

const MOST_COLUMNS = 16_384;

/** The looks of a sheet's cells, which SheetJS does not give. Plain cells take no room. */
export class CellLooks {
  readonly #looks: CellLook[];
  readonly #isPlain: boolean[];
  readonly #byCell = new Map<number, StoredLook>();

  constructor({ looks }: Pick<StyleTables, "looks">) {
    this.#looks = looks;
    this.#isPlain = looks.map((look) => isPlainLook(look) && !look.indent);
  }

  set(row: number, column: number, style: number, changes?: readonly FontChange[]): void {
    if (!changes && this.#isPlain[style] !== false) return;
    const look = this.#looks[style] ?? USUAL_LOOK;
    this.#byCell.set(row * MOST_COLUMNS + column, { look, changes });
  }

  get(row: number, column: number): StoredLook | undefined {
    return this.#byCell.get(row * MOST_COLUMNS + column);
  }
}
