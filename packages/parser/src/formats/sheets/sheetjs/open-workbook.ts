import * as XLSX from "xlsx";
import * as codePages from "xlsx/dist/cpexcel.full.mjs";
import { BUILT_IN_FORMATS } from "../display/built-in-formats.ts";

XLSX.set_cptable(codePages);

interface OpenOptions {
  /** Whether SheetJS keeps each cell's own text, which costs time where it must format it. */
  keepsText?: boolean;
}

/** SheetJS's one table of number formats outlives a file, so each file starts with a clean one. */
export function openWorkbook(data: Buffer | string, options: OpenOptions = {}): XLSX.WorkBook {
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
      cellText: options.keepsText ?? false,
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
