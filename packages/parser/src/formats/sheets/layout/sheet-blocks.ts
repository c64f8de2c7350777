import type { Block } from "../../../model/blocks.ts";
import { labelledText, runsOf } from "../../../model/inlines.ts";
import { groupBy } from "../../../sequences.ts";
import { addressName, type CellRange, isWithin } from "../cell-reference.ts";
import { linked } from "../display/formula-text.ts";
import type { CellComment, CellLink, Sheet } from "../sheet.ts";
import { findCell } from "./find-cell.ts";
import type { Row } from "./grid.ts";
import { marginText } from "./margin-text.ts";
import { placeControls } from "./place-controls.ts";
import { rowBlocks } from "./row-blocks.ts";

/** Everything under a sheet's heading. `nextNote` numbers comments through the workbook. */
export function sheetBlocks(
  sheet: Sheet,
  workbook: readonly Sheet[],
  nextNote: () => string,
): Block[] {
  const looseControls = placeControls(sheet, workbook);
  const rows = sheet.grid.rows();
  if (hasHiddenText(rows, sheet)) sheet.notices.add("hidden_cells");
  if (sheet.painted.length > 0) for (const row of rows) revealPainted(row, sheet.painted);
  const looseLinks = sheet.links.flatMap((link) => placeLink(rows, link));
  const comments = threadsOf(sheet.comments).flatMap((thread) =>
    placeThread(rows, thread, nextNote),
  );
  return [
    ...margins("Header", sheet.headers),
    ...rowBlocks(rows, sheet.merges, sheet.grid.levels),
    ...looseControls,
    ...sheet.drawings,
    ...looseLinks,
    ...comments,
    ...margins("Footer", sheet.footers),
  ];
}

/** White text in a table's header, say, stands on a fill that the cell itself does not name. */
function revealPainted({ index, columns, runs }: Row, painted: readonly CellRange[]): void {
  for (const [position, cell] of runs ?? []) {
    if (!cell.some((run) => run.hidden)) continue;
    if (!painted.some((range) => isWithin(range, index, columns[position] ?? 0))) continue;
    runs?.set(
      position,
      cell.map((run) => ({ ...run, hidden: false })),
    );
  }
}

function hasHiddenText(rows: Row[], { hiddenRows, hiddenColumns: runs }: Sheet): boolean {
  if (hiddenRows.size > 0 && rows.some(({ index }) => hiddenRows.has(index))) return true;
  if (runs.length === 0) return false;
  const used = new Set<number>();
  for (const { columns } of rows) for (const column of columns) used.add(column);
  return [...used].some((column) =>
    runs.some(([first, last]) => first <= column && column <= last),
  );
}

function margins(label: string, codes: string[]): Block[] {
  return [...new Set(codes.map(marginText))].flatMap((text) => labelledText(label, text));
}

/** Links the range's first text. Where it has none, returns a line for the address. */
function placeLink(rows: Row[], { url, ...range }: CellLink): Block[] {
  const found = findCell(rows, range);
  found?.row.rewrite(found.position, (cell) => linked(cell, url));
  if (found || /^(?:#|data:)/.test(url)) return [];
  return labelledText(`Link on ${addressName(range.first)}`, url);
}

function threadsOf(comments: CellComment[]): CellComment[][] {
  const written = comments.filter(({ text }) => text.trim() !== "");
  written.sort((one, other) => one.row - other.row || one.column - other.column);
  return [...groupBy(written, addressName).values()];
}

/** A table shows no cell addresses, so a note's mark ties the comments to their cell. */
function placeThread(rows: Row[], thread: CellComment[], nextNote: () => string): Block[] {
  const [first] = thread;
  if (!first) return [];
  const on = addressName(first);
  const blocks = thread.map(
    (entry): Block => ({ kind: "comment", author: entry.author, on, text: unsigned(entry) }),
  );
  const found = findCell(rows, { first, last: first });
  if (!found) return blocks;
  const label = nextNote();
  found.row.rewrite(found.position, (cell) => [...runsOf(cell), { kind: "note", label }]);
  return [{ kind: "note", label, blocks }];
}

/** Excel starts a note with its author's name. */
function unsigned({ author, text }: CellComment): string {
  const rest = author && text.startsWith(`${author}:`) ? text.slice(author.length + 1) : text;
  return (rest.trim() || text).replace(/\r\n?/g, "\n");
}
