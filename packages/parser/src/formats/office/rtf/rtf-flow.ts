import { type Block, type Cell, MERGED_FROM_ABOVE } from "../../../model/blocks.ts";
import type { Tally } from "../../../model/tally.ts";

/** Edges closer than this, in twips, are the same line. */
const TOLERANCE = 30;

/** A cell as its row defines it. */
export interface CellShape {
  right?: number;
  isMergedFromAbove?: boolean;
}

interface OpenTable {
  rows: { cells: Block[][]; shapes: CellShape[] }[];
  /** Of the row that is being read. */
  cells: Block[][];
  blocks: Block[];
}

/** RTF has no tables: only paragraphs that say how deep they stand, and ends of cells and rows. */
export class RtfFlow {
  readonly #tally: Tally;
  readonly #blocks: Block[] = [];
  readonly #tables: OpenTable[] = [];

  constructor(tally: Tally) {
    this.#tally = tally;
  }

  add(blocks: Block[], depth: number): void {
    // Some programs say only of a row's first paragraph that it is in a table.
    const table = this.#at(depth || (this.#tables[0]?.cells.length ? 1 : 0));
    for (const block of blocks) (table?.blocks ?? this.#blocks).push(block);
  }

  endCell(depth: number): void {
    const table = this.#at(depth);
    table?.cells.push(table.blocks.splice(0));
  }

  endRow(depth: number, shapes: CellShape[]): void {
    const table = this.#at(depth);
    if (table?.cells.length) table.rows.push({ cells: table.cells.splice(0), shapes });
  }

  finish(): Block[] {
    this.#at(0);
    return this.#blocks;
  }

  /** Closes the tables that lie deeper, and opens those that are missing. */
  #at(depth: number): OpenTable | undefined {
    while (this.#tables.length > depth) {
      const { rows, cells, blocks } = this.#tables.pop() as OpenTable;
      if (cells.length > 0) rows.push({ cells, shapes: rows.at(-1)?.shapes ?? [] });
      const outer = this.#tables.at(-1)?.blocks ?? this.#blocks;
      if (rows.length > 0) outer.push({ kind: "table", rows: this.#placed(rows) });
      for (const block of blocks) outer.push(block);
    }
    while (this.#tables.length < depth) this.#tables.push({ rows: [], cells: [], blocks: [] });
    return this.#tables.at(-1);
  }

  /** Word writes merged cells as one wide cell, so rows of unlike length go by their edges. */
  #placed(rows: OpenTable["rows"]): Cell[][] {
    const isEven = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
    const edges = isEven ? [] : rows.flatMap(({ shapes }) => shapes.map(({ right = 0 }) => right));
    const columnAfter = new Map<number | undefined, number>();
    let columns = 0;
    [...new Set(edges)]
      .sort((one, other) => one - other)
      .forEach((edge, index, sorted) => {
        if (edge - (sorted[index - 1] ?? -Infinity) > TOLERANCE) columns++;
        columnAfter.set(edge, columns);
      });
    this.#tally.check(columns * rows.length);
    return rows.map(({ cells, shapes }) => {
      const row: Cell[] = [];
      cells.forEach((blocks, index) => {
        const column = Math.max(columnAfter.get(shapes[index - 1]?.right) ?? 0, row.length);
        row[column] =
          shapes[index]?.isMergedFromAbove && blocks.length === 0 ? MERGED_FROM_ABOVE : { blocks };
      });
      return row;
    });
  }
}
