import {
  type Block,
  type Cell,
  MERGED_FROM_ABOVE,
  type Table,
  type Row as TableRow,
} from "../../../model/blocks.ts";
import { runsOf } from "../../../model/inlines.ts";
import { groupBy } from "../../../sequences.ts";
import { type CellRange, columnName } from "../cell-reference.ts";
import { findTables } from "./find-tables.ts";
import type { Row } from "./grid.ts";
import type { RowLevels } from "./row-levels.ts";

/** A longer run of columns that are empty throughout a table shrinks to one. */
const WIDEST_GAP = 2;

/** The merged ranges that span rows, by the row where they start. */
type Merges = ReadonlyMap<number, CellRange[]>;

/** A grid's rows as tables, with titles and notes as paragraphs. */
export function rowBlocks(
  rows: Row[],
  merged: readonly CellRange[] = [],
  levels?: RowLevels,
): Block[] {
  const tall = merged.filter(({ first, last }) => last.row > first.row);
  const merges = groupBy(tall, ({ first }) => first.row);
  return findTables(rows).flatMap((group): Block[] => {
    if (group.kind === "lines") return group.rows.map(paragraphOf);
    levels?.mark(group.rows);
    return [tableOf(group.rows, merges)];
  });
}

function paragraphOf({ cells: [cell = ""] }: Row): Block {
  const text = runsOf(cell).map((run) =>
    run.kind ? run : { ...run, text: run.text.replace(/\r\n?/g, "\n") },
  );
  return { kind: "paragraph", text };
}

function tableOf(rows: Row[], merges: Merges): Table {
  const { placeByColumn, bodyWidth } = placeColumns(rows);
  const columns = [...placeByColumn.keys()];
  const cells = {
    firstColumn: columnName(columns[0] ?? 0),
    lastColumn: columnName(columns.at(-1) ?? 0),
    rows: rows.map((row) => row.index + 1),
  };
  const tableRows = { [Symbol.iterator]: () => placeRows(rows, placeByColumn, merges) };
  return { kind: "table", rows: tableRows, bodyWidth, cells };
}

/** One at a time, so that no more than a row is ever unpacked. */
function* placeRows(
  rows: readonly Row[],
  placeByColumn: Placement["placeByColumn"],
  merges: Merges,
): Generator<TableRow> {
  /** For each place, the last row of the merged cell that reaches down into it. */
  const mergedUntil = new Map<number, number>();
  for (const row of rows) {
    const { columns, index } = row;
    const hasNoGap = placeByColumn.get(columns.at(-1) ?? 0) === columns.length - 1;
    if (hasNoGap && !row.runs && mergedUntil.size === 0) yield row.packed;
    else {
      const cells: Cell[] = [];
      for (const [place, last] of mergedUntil) {
        if (last >= index) cells[place] = MERGED_FROM_ABOVE;
        else mergedUntil.delete(place);
      }
      row.cells.forEach((cell, at) => {
        cells[placeByColumn.get(columns[at] ?? 0) ?? 0] = cell;
      });
      yield cells;
    }
    for (const { first, last } of merges.get(index) ?? []) {
      const place = placeByColumn.get(first.column);
      if (place !== undefined) mergedUntil.set(place, last.row);
    }
  }
}

interface Placement {
  placeByColumn: Map<number, number>;
  /** Without the stray cells far to the right, for which no other row is padded. */
  bodyWidth: number;
}

function placeColumns(rows: Row[]): Placement {
  const counts = new Map<number, number>();
  for (const [position, { columns }] of rows.entries()) {
    // Only one cell against several matters, so a third row of the same shape adds nothing.
    if (position > 1 && columns === rows[position - 2]?.columns) continue;
    for (const column of columns) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  const placeByColumn = new Map<number, number>();
  let width = 0;
  let bodyWidth = 0;
  let previous: number | undefined;
  for (const column of [...counts.keys()].sort((one, other) => one - other)) {
    const gap = column - (previous ?? column - 1) - 1;
    const isStray = counts.get(column) === 1 && (gap > WIDEST_GAP || bodyWidth < width);
    width += (gap > WIDEST_GAP ? 1 : gap) + 1;
    placeByColumn.set(column, width - 1);
    if (!isStray) bodyWidth = width;
    previous = column;
  }
  return { placeByColumn, bodyWidth };
}
