import * as XLSX from "xlsx";
import * as codePages from "xlsx/dist/cpexcel.full.mjs";
import type { Content } from "../../../model/blocks.ts";
import { BUILT_IN_FORMATS } from "../display/built-in-formats.ts";
import type { Sheet } from "../sheet.ts";
import type { CellLooks } from "./cell-looks.ts";

XLSX.set_cptable(codePages);

/** A workbook that SheetJS has read, with the means to add what it leaves out. */
export interface OpenedWorkbook extends Partial<Pick<Content, "encoding" | "warnings">> {
  workbook: XLSX.WorkBook;
  looksOf?(index: number): Promise<CellLooks | undefined> | CellLooks | undefined;
  complete?(sheet: Sheet, index: number): Promise<void> | void;
}

/** SheetJS's one table of number formats outlives a file, so each file starts with a clean one. */
export function openWorkbook(data: Buffer | string, { keepsText = false } = {}): XLSX.WorkBook {
  const table = XLSX.SSF.get_table();
  for (const id of Object.keys(table)) if (id !== "0") delete table[id];
  Object.assign(table, Object.fromEntries(BUILT_IN_FORMATS));
  return withoutConsole(() =>
    XLSX.read(data, {
      type: typeof data === "string" ? "string" : "buffer",
      dense: true,
      nodim: true,
      cellNF: true,
      cellHTML: false,
      // A cell's own text costs time where SheetJS must format it.
      cellText: keepsText,
    }),
  );
}

/** SheetJS prints what puzzles it, pieces of the file included. It reads without yielding. */
function withoutConsole(read: () => XLSX.WorkBook): XLSX.WorkBook {
  const { error, log } = console;
  Object.assign(console, { error() {}, log() {} });
  try {
    return read();
  } finally {
    Object.assign(console, { error, log });
  }
}
