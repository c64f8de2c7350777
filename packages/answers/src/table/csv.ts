import type { Question } from "@attache/protocol";
import Papa from "papaparse";
import { csvValueOf, isAnswer, type Lines } from "./cells.ts";
import { DETAIL_COLUMNS, detailRow, findingsOf, PLAIN_COLUMNS, plainRow } from "./details.ts";

const ROWS_AT_ONCE = 500;
/** Excel reads UTF-8 as such only after this mark. */
export const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

/** Rows in which a spreadsheet takes no cell for a formula: such a cell gets a leading `'`. */
export function csvOf(rows: unknown[][]): string {
  return rows.length > 0
    ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: "\r\n" })}\r\n`
    : "";
}

/** The text of a cell that `csvOf` wrote. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** A row for each answer. Without questions, the lines are those of plain requests. */
export async function* writeCsv(
  questions: Question[] | undefined,
  lines: Lines,
): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + csvOf([questions ? [...DETAIL_COLUMNS] : PLAIN_COLUMNS]));
  const rows: unknown[][] = [];
  for await (const line of lines()) {
    const own = isAnswer(line)
      ? findingsOf(line).map((finding) => detailRow(line, finding, csvValueOf))
      : [plainRow(line)];
    if (rows.push(...own) >= ROWS_AT_ONCE) yield Buffer.from(csvOf(rows.splice(0)));
  }
  yield Buffer.from(csvOf(rows));
}
