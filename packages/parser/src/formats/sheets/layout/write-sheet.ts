import {
  comment,
  joinBlocks,
  labelled,
  link,
  note,
  noteReference,
  paragraph,
} from "../../../model/markdown/index.ts";
import { addressName, type CellRange } from "../cell-reference.ts";
import type { CellComment, CellLink, Sheet } from "../sheet.ts";
import type { Row } from "./grid.ts";
import { marginText } from "./margin-text.ts";
import type { TextBudget } from "./text-budget.ts";
import { writeRows } from "./write-rows.ts";

/** How far down a linked range is searched for a cell with text. */
const LINK_ROWS = 16;

/** Everything under a sheet's heading. `nextNote` numbers comments through the workbook. */
export function writeSheet(sheet: Sheet, budget: TextBudget, nextNote: () => string): string {
  const rows = sheet.grid.finish();
  if (hasHiddenText(rows, sheet.hiddenColumns)) sheet.notices.add("hidden_cells");
  const looseLinks = sheet.links.map((cellLink) => placeLink(rows, cellLink, budget));
  const comments = threadsOf(sheet.comments).map((thread) => placeThread(rows, thread, nextNote));
  return joinBlocks([
    ...margins("Header", sheet.headers),
    writeRows(rows, budget),
    ...sheet.drawings,
    ...looseLinks,
    ...comments,
    ...margins("Footer", sheet.footers),
  ]);
}

function hasHiddenText(rows: Row[], runs: Sheet["hiddenColumns"]): boolean {
  if (runs.length === 0) return false;
  const used = new Set<number>();
  for (const { columns } of rows) for (const column of columns) used.add(column);
  return [...used].some((column) =>
    runs.some(([first, last]) => first <= column && column <= last),
  );
}

function margins(label: string, codes: string[]): string[] {
  return [...new Set(codes.map(marginText))].map((text) => labelled(label, paragraph(text)));
}

/** Links the range's first text. Where it has none, returns a line for the address. */
function placeLink(rows: Row[], { url, ...range }: CellLink, budget: TextBudget): string {
  budget.spend(url.length);
  if (rewriteFirst(rows, range, (text) => link(text, url))) return "";
  return url.startsWith("#") ? "" : labelled(`Link on ${addressName(range.first)}`, link("", url));
}

function threadsOf(comments: CellComment[]): CellComment[][] {
  const threads = new Map<string, CellComment[]>();
  const written = comments.filter(({ text }) => text.trim() !== "");
  for (const entry of written.sort(
    (one, other) => one.row - other.row || one.column - other.column,
  )) {
    const thread = threads.get(addressName(entry));
    if (thread) thread.push(entry);
    else threads.set(addressName(entry), [entry]);
  }
  return [...threads.values()];
}

/** A table shows no cell addresses, so a note's mark ties the comments to their cell. */
function placeThread(rows: Row[], thread: CellComment[], nextNote: () => string): string {
  const [first] = thread;
  if (!first) return "";
  const on = addressName(first);
  const text = thread.map((entry) => comment({ ...entry, on, text: unsigned(entry) })).join("\n");
  let label: string | undefined;
  rewriteFirst(rows, { first, last: first }, (cell) => {
    label = nextNote();
    return cell + noteReference(label);
  });
  return label === undefined ? text : note(label, text);
}

/** Excel starts a note with its author's name. */
function unsigned({ author, text }: CellComment): string {
  const rest = author && text.startsWith(`${author}:`) ? text.slice(author.length + 1) : text;
  return (rest.trim() || text).replace(/\r\n?/g, "\n");
}

function rewriteFirst(
  rows: Row[],
  { first, last }: CellRange,
  change: (text: string) => string,
): boolean {
  const start = firstAtOrAfter(rows, first.row);
  for (const row of rows.slice(start, start + LINK_ROWS)) {
    if (row.index > last.row) break;
    const position = row.columns.findIndex((at) => at >= first.column && at <= last.column);
    if (position < 0) continue;
    row.rewrite(position, change);
    return true;
  }
  return false;
}

function firstAtOrAfter(rows: Row[], index: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle]?.index ?? index) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
