import type { CellObject, WorkSheet } from "xlsx";
import type { Inline } from "../../../model/blocks.ts";
import { type CellAddress, rangeOf } from "../cell-reference.ts";
import { type CellFormat, cellFormat, showsNothing } from "../display/cell-format.ts";
import { splitAtChanges, USUAL_LOOK, withLook } from "../display/cell-look.ts";
import { formulaText } from "../display/formula-text.ts";
import { authorOf, type Sheet } from "../sheet.ts";
import type { CellLooks, StoredLook } from "./cell-looks.ts";

const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
  43: "#GETTING_DATA",
};

export interface CellSource {
  date1904: boolean;
  formats: Map<string, CellFormat>;
}

/** Copies the cells that exist from a SheetJS sheet, with their links and comments. */
export async function copyCells(
  worksheet: WorkSheet,
  sheet: Sheet,
  source: CellSource,
  looks?: CellLooks,
): Promise<void> {
  sheet.merges = (worksheet["!merges"] ?? []).map(({ s, e }) => rangeOf([s.r, e.r, s.c, e.c]));
  const rows: CellObject[][] = worksheet["!data"] ?? [];
  const links = new Set<unknown>();
  for (const row of indexesOf(rows)) {
    const cells = rows[row] ?? [];
    for (const column of indexesOf(cells)) {
      const cell = cells[column];
      if (!cell) continue;
      const code = String(cell.z ?? "");
      const format = source.formats.get(code) ?? (await cellFormat(code, source.date1904));
      source.formats.set(code, format);
      const shown = showCell(cell, format);
      const stored = looks?.get(row, column);
      const text = shown && styled(shown, code, stored);
      if (cell.f !== undefined && text === undefined) sheet.notices.add("formula_without_result");
      const content = cell.f === undefined ? (text ?? "") : formulaText(cell.f, text);
      sheet.grid.set(row, column, content, stored?.look.indent);
      // The cells of a linked range share one link.
      if (cell.l?.Target && !links.has(cell.l)) {
        links.add(cell.l);
        sheet.links.push({ first: { row, column }, last: { row, column }, url: cell.l.Target });
      }
      if (cell.c) copyComments(cell, { row, column }, sheet);
    }
  }
}

/** Without visiting the holes of a long array, which one far cell makes. */
function indexesOf(array: unknown[]): Iterable<number> {
  if (array.length <= 256) return array.keys();
  return Object.keys(array)
    .map(Number)
    .filter((index) => index >= 0);
}

function showCell(
  { t: type, v: value, w: text }: CellObject,
  format: CellFormat,
): string | undefined {
  if (type === "e") return text ?? ERRORS[Number(value)] ?? "#VALUE!";
  if (value === undefined || value === null) return undefined;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return format.text(String(value));
  return Number.isFinite(value) ? format.number(value) : text;
}

function styled(text: string, formatCode: string, stored: StoredLook | undefined): Inline {
  const isBlanked = showsNothing(formatCode);
  if (!stored && !isBlanked) return text;
  const look = { ...(stored?.look ?? USUAL_LOOK), isBlanked };
  return withLook(splitAtChanges(text, stored?.changes ?? []), look);
}

function copyComments({ c: comments = [] }: CellObject, address: CellAddress, sheet: Sheet): void {
  for (const { a: author = "", t: text = "" } of comments) {
    sheet.comments.push({ ...address, text, author: authorOf(author) });
  }
}
