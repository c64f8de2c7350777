import { packedTableRow } from "../../../model/markdown/index.ts";
import type { TextBudget } from "./text-budget.ts";

const SEPARATOR = "\0";
/** What a table adds to each cell: a bar and two spaces. */
export const CELL_OVERHEAD = 3;

/** The cells of a row that hold text. */
export class Row {
  readonly index: number;
  /** In rising order. Neighbouring rows of the same shape share this array. */
  readonly columns: readonly number[];
  /** One string a row takes a fraction of the memory of one a cell. */
  #packed: string;

  constructor(index: number, columns: readonly number[], texts: readonly string[]) {
    this.index = index;
    this.columns = columns;
    this.#packed = texts.join(SEPARATOR);
  }

  get texts(): string[] {
    return this.#packed.split(SEPARATOR);
  }

  /** A line of a pipe table with no empty cell, made without unpacking the texts. */
  toTableRow(): string {
    return packedTableRow(this.#packed, SEPARATOR);
  }

  /** Changes the text of the cell at a position of `columns`. */
  rewrite(position: number, change: (text: string) => string): void {
    const texts = this.texts;
    texts[position] = withoutSeparator(change(texts[position] ?? ""));
    this.#packed = texts.join(SEPARATOR);
  }
}

/** Collects the cells that exist, in any order. Distance between them costs nothing. */
export class Grid {
  readonly #budget: TextBudget;
  readonly #rows: Row[] = [];
  #index = -1;
  #columns: number[] = [];
  #texts: string[] = [];
  #isInOrder = true;

  constructor(budget: TextBudget) {
    this.#budget = budget;
  }

  /** Rows and columns count from 0. A later text for the same cell replaces the earlier one. */
  set(row: number, column: number, value: string): void {
    const text = withoutSeparator(value).trim();
    if (text === "") return;
    this.#budget.spend(text.length + CELL_OVERHEAD);
    if (row !== this.#index || column <= (this.#columns.at(-1) ?? -1)) {
      if (row <= this.#index) this.#isInOrder = false;
      this.#endRow();
      this.#index = row;
    }
    this.#columns.push(column);
    this.#texts.push(text);
  }

  /** The rows that hold text, from the top. */
  finish(): Row[] {
    this.#endRow();
    return this.#isInOrder ? this.#rows : inOrder(this.#rows);
  }

  #endRow(): void {
    const columns = this.#columns;
    if (columns.length === 0) return;
    const above = this.#rows.at(-1)?.columns;
    const isSame = above?.length === columns.length && above.every((at, i) => at === columns[i]);
    this.#rows.push(new Row(this.#index, isSame ? above : columns.slice(), this.#texts));
    this.#columns = [];
    this.#texts = [];
  }
}

function withoutSeparator(text: string): string {
  return text.includes(SEPARATOR) ? text.replaceAll(SEPARATOR, " ") : text;
}

function inOrder(pieces: Row[]): Row[] {
  const rows: Row[] = [];
  const textByColumn = new Map<number, string>();
  pieces.sort((one, other) => one.index - other.index);
  for (const [position, { index, columns, texts }] of pieces.entries()) {
    for (const [at, column] of columns.entries()) textByColumn.set(column, texts[at] ?? "");
    if (pieces[position + 1]?.index === index) continue;
    const sorted = [...textByColumn.keys()].sort((one, other) => one - other);
    rows.push(
      new Row(
        index,
        sorted,
        sorted.map((column) => textByColumn.get(column) ?? ""),
      ),
    );
    textByColumn.clear();
  }
  return rows;
}
