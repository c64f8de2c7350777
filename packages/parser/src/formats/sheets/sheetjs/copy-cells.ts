import type { CellObject, WorkSheet } from "xlsx";
import type { CellAddress } from "../cell-reference.ts";
import { type CellFormat, cellFormat, GENERAL } from "../display/cell-format.ts";
import { formulaText } from "../display/formula-text.ts";
import type { Sheet } from "../sheet.ts";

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
/** What SheetJS invents: the author of a note that names none, and the format of a bare ODS date. */
const INVENTED_AUTHOR = /^(?:SheetJ[S5]|tc=\{.*\})$/;
const INVENTED_DATE_FORMAT = "m/d/yy";
const FIRST_SURE_SERIAL = 61;

export interface CellSource {
  date1904: boolean;
  /** ODS stores each cell's displayed text, which is truer than SheetJS's idea of its format. */
  storesText: boolean;
  formats: Map<string, CellFormat>;
}

/** Copies the cells that exist from a SheetJS sheet, with their links and comments. */
export async function copyCells(
  worksheet: WorkSheet,
  sheet: Sheet,
  source: CellSource,
): Promise<void> {
  const rows: CellObject[][] = worksheet["!data"] ?? [];
  const links = new Set<unknown>();
  for (const row of indexesOf(rows)) {
    const cells = rows[row] ?? [];
    for (const column of indexesOf(cells)) {
      const cell = cells[column];
      if (!cell) continue;
      const code = formatCode(cell, source);
      const format = source.formats.get(code) ?? (await cellFormat(code, source.date1904));
      source.formats.set(code, format);
      const text = showCell(cell, format, source);
      if (cell.f !== undefined && text === undefined) sheet.notices.add("formula_without_result");
      sheet.grid.set(row, column, cell.f === undefined ? (text ?? "") : formulaText(cell.f, text));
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

function formatCode({ z, v }: CellObject, { storesText }: CellSource): string {
  const hasTime = storesText && z === INVENTED_DATE_FORMAT && !Number.isInteger(v);
  return hasTime ? "yyyy-mm-dd hh:mm:ss" : String(z ?? "");
}

function showCell(cell: CellObject, format: CellFormat, source: CellSource): string | undefined {
  const { t: type, v: value, w: text } = cell;
  if (type === "e") return text ?? ERRORS[Number(value)] ?? "#VALUE!";
  if (value === undefined || value === null) return undefined;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number")
    return source.storesText ? (text ?? String(value)) : format.text(String(value));
  if (!Number.isFinite(value)) return text;
  // A bare number may have been rounded to fit its column.
  const isBare = format === GENERAL && /^-?(?!0\d)[\d.]*[1-9](?:E[-+]\d+)?$/.test(text ?? "");
  // An ODS date may lie before March 1900, where serial numbers fail.
  const isIso = format.isDate && (source.date1904 || value >= FIRST_SURE_SERIAL);
  const isStored = source.storesText && text && !isIso && !isBare && !/^#+$/.test(text);
  return isStored ? text.replace(/\s+/g, " ") : format.number(value);
}

function copyComments({ c: comments = [] }: CellObject, address: CellAddress, sheet: Sheet): void {
  for (const { a: author = "", t: text = "" } of comments) {
    sheet.comments.push({
      ...address,
      text,
      author: INVENTED_AUTHOR.test(author) ? undefined : author,
    });
  }
}
