import type { IndexedBlock, Section } from "@attache/protocol/core";
import { countBefore } from "./count-before.ts";

const known = new WeakMap<IndexedBlock, number[]>();

export function headerEndOf(table: IndexedBlock): number {
  return table.start + (table.headerLength ?? 0);
}

/** The offset of each row of a table. Row 0 is the header with its rule. */
export function rowStartsOf({ markdown }: Section, table: IndexedBlock): number[] {
  let starts = known.get(table);
  if (starts) return starts;
  starts = [table.start];
  let next = markdown.indexOf("\n", headerEndOf(table)) + 1;
  // A text file's table takes in the blank lines after it.
  for (; next > 0 && next < table.end; next = markdown.indexOf("\n", next) + 1) {
    if (markdown[next] !== "\n" && markdown[next] !== "\r") starts.push(next);
  }
  known.set(table, starts);
  return starts;
}

/** The row that holds the character at `offset`, or else the nearest. */
export function rowAt(section: Section, table: IndexedBlock, offset: number): number {
  return Math.max(0, countBefore(rowStartsOf(section, table), (start) => start <= offset) - 1);
}

/** A row's number on its sheet, or else in its table. */
export function rowNumberOf({ cells }: IndexedBlock, row: number): number {
  const runs = cells?.rowRuns ?? [];
  const [tableRow, sheetRow] = runs[countBefore(runs, ([first]) => first <= row) - 1] ?? [0, 0];
  return sheetRow + row - tableRow;
}
