import { AttacheError } from "@attache/protocol/core";
import Papa from "papaparse";
import { prepareDelimited } from "./prepare-delimited.ts";

export { decodeText } from "../../containers/decode-text.ts";

/** Bare values, at their row and column. A date is `2024-03-01`, and an empty cell is "". */
export type Cells = (string | number | boolean)[][];

/** A sheet can declare far more than it holds. */
const MOST = { sheets: 50, rows: 200_000, columns: 2000 };
const MS_A_DAY = 86_400_000;

export function isWorkbook(bytes: Uint8Array): boolean {
  return ["504b0304", "d0cf11e0"].includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
}

/** The cells of delimited text. Throws at a quotation mark that would swallow later rows. */
export function readDelimitedCells(text: string, delimiter?: string): string[][] {
  const prepared = prepareDelimited(text);
  const options = { delimiter: delimiter ?? prepared.delimiter, newline: "\n" } as const;
  const { data, errors } = Papa.parse<string[]>(prepared.lines, options);
  if (!errors[0]) return data;
  const message = `Row ${(errors[0].row ?? 0) + 1}: a quotation mark does not enclose a value.`;
  throw new AttacheError("invalid_request", message);
}

/** The cells of a workbook's first sheets, for a file of settings and not a document. */
export async function readWorkbookSheets(bytes: Uint8Array, most = MOST.sheets): Promise<Cells[]> {
  const { read } = await import("xlsx");
  try {
    const sheets = Array.from({ length: most }, (_, at) => at);
    const book = read(bytes, { dense: true, cellDates: true, sheets, sheetRows: MOST.rows });
    return book.SheetNames.slice(0, most).map((name) =>
      Array.from(book.Sheets[name]?.["!data"] ?? [], (row = []) =>
        Array.from(row.slice(0, MOST.columns), (cell) => {
          const value = cell?.t === "e" ? cell.w : cell?.v;
          if (!(value instanceof Date)) return value ?? "";
          return value.toISOString().slice(0, value.getTime() % MS_A_DAY === 0 ? 10 : 19);
        }),
      ),
    );
  } catch (cause) {
    const message =
      "It is neither text nor a workbook that can be opened. Save it as CSV or XLSX, with no password.";
    throw new AttacheError("invalid_request", message, { cause });
  }
}
