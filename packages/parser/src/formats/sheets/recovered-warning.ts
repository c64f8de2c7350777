import type { Warning } from "@attache/protocol/core";

export const RECOVERED_WARNING: Warning = {
  code: "damaged_file_recovered",
  message:
    "The workbook is malformed and was read leniently, so parts may be missing. Open it in a spreadsheet program and save it again.",
};
