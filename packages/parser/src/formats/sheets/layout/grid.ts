import { CELL_SEPARATOR, type Inline, type Run } from "../../../model/blocks.ts";
import type { Tally } from "../../../model/tally.ts";
import { groupBy } from "../../../sequences.ts";
import { RowLevels } from "./row-levels.ts";

/** What a table adds to each cell: a bar and two spaces. */
const CELL_OVERHEAD = 3;

/** The cells of a row that hold text. */
export class Row {
  readonly index: number;
  /** In rising order. Neighbouring rows of the same shape share this array. */
  readonly columns: readonly number[];
  /** The cells' characters. One string a row takes a fraction of the memory of one a cell. */
  readonly packed: string;
  /** The cells that are more than their characters, by their position in `columns`. */
  runs: Map<number, Run[]> | undefined;

  constructor(index: number, columns: readonly number[], texts: readonly string[]) {
    this.index = index;
    this.columns = columns;
    this.packed = texts.join(CELL_SEPARATOR);
  }

  get texts(): string[] {
    return this.packed.split(CELL_SEPARATOR);
  }

  get cells(): Inline[] {
    const cells: Inline[] = this.texts;
    for (const [position, runs] of this.runs ?? []) cells[position] = runs;
    return cells;
  }

  /** Changes the cell at a position of `columns`. */
  rewrite(position: number, change: (cell: Inline) => Run[]): void {
    const cell = this.runs?.get(position) ?? this.texts[position] ?? "";
    this.runs ??= new Map();
    this.runs.set(position, change(cell));
  }
}

/** Collects the cells that exist, in any order. Distance between them costs nothing. */
export class Grid {
  readonly levels = new RowLevels();
  readonly #tally: Tally;
  #rows: Row[] = [];
  #index = -1;
  #columns: number[] = [];
  #texts: string[] = [];
  #runs: Row["runs"];
  #isInOrder = true;

  constructor(tally: Tally) {
    this.#tally = tally;
  }

  /** Rows and columns count from 0. A later text for the same cell replaces the earlier one. */
  set(row: number, column: number, cell: Inline, indent = 0): void {
    const isPlain = typeof cell === "string";
    const typed = withoutSeparator(isPlain ? cell : charactersOf(cell));
    const text = typed.trim();
    if (text === "") return;
    if (indent > 0 || text.length < typed.length) this.levels.addCell(row, column, typed, indent);
    this.#tally.spend(text.length + CELL_OVERHEAD);
    if (row !== this.#index || column <= (this.#columns.at(-1) ?? -1)) {
      if (row <= this.#index) this.#isInOrder = false;
      this.#endRow();
      this.#index = row;
    }
    if (!isPlain) {
      this.#runs ??= new Map();
      this.#runs.set(this.#columns.length, cell);
    }
    this.#columns.push(column);
    this.#texts.push(text);
  }

  /** The rows that hold text so far, from the top. */
  rows(): Row[] {
    this.#endRow();
    if (!this.#isInOrder) this.#rows = inOrder(this.#rows);
    this.#isInOrder = true;
    this.#index = Number.POSITIVE_INFINITY;
    return this.#rows;
  }

  #endRow(): void {
    const columns = this.#columns;
    if (columns.length === 0) return;
    const above = this.#rows.at(-1)?.columns;
    const isSame = above?.length === columns.length && above.every((at, i) => at === columns[i]);
    const row = new Row(this.#index, isSame ? above : columns.slice(), this.#texts);
    row.runs = this.#runs;
    this.#rows.push(row);
    this.#columns = [];
    this.#texts = [];
    this.#runs = undefined;
  }
}

/** A run that is no text, such as a check box, counts as a word. */
function charactersOf(runs: Run[]): string {
  return runs.map((run) => run.kind ?? run.text).join("");
}

function withoutSeparator(text: string): string {
  return text.includes(CELL_SEPARATOR) ? text.replaceAll(CELL_SEPARATOR, " ") : text;
}

function inOrder(pieces: Row[]): Row[] {
  pieces.sort((one, other) => one.index - other.index);
  return Array.from(
    groupBy(pieces, ({ index }) => index),
    ([index, same]) => (same.length === 1 ? (same[0] as Row) : joinPieces(index, same)),
  );
}

function joinPieces(index: number, pieces: Row[]): Row {
  const byColumn = new Map<number, { text: string; runs: Run[] | undefined }>();
  for (const { columns, texts, runs } of pieces) {
    for (const [at, column] of columns.entries()) {
      byColumn.set(column, { text: texts[at] ?? "", runs: runs?.get(at) });
    }
  }
  const sorted = [...byColumn].sort(([one], [other]) => one - other);
  const row = new Row(
    index,
    sorted.map(([column]) => column),
    sorted.map(([, { text }]) => text),
  );
  for (const [at, [, { runs }]] of sorted.entries()) if (runs) row.rewrite(at, () => runs);
  return row;
}
