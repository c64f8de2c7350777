import { decodeReferences } from "../../containers/xml/decode-references.ts";
import type { Reader, ReaderInput } from "../../reading.ts";
import { WorkbookWriter } from "./layout/workbook-writer.ts";
import { emptySheet } from "./sheet.ts";
import { type CellSource, copyCells } from "./sheetjs/copy-cells.ts";
import { openOds } from "./sheetjs/open-ods.ts";
import { openPackage } from "./sheetjs/open-package.ts";
import { openWorkbook } from "./sheetjs/open-workbook.ts";
import { openXls } from "./sheetjs/open-xls.ts";
import type { OpenedWorkbook } from "./sheetjs/opened-workbook.ts";

/** XLS, XLSB, ODS and SpreadsheetML 2003, through SheetJS. */
export const readWorkbook: Reader = async (input) => {
  const { workbook, complete, encoding, warnings = [] } = await open(input);
  const writer = new WorkbookWriter(workbook.SheetNames.length, input.limits);
  const source: CellSource = {
    date1904: Boolean(workbook.Workbook?.WBProps?.date1904),
    storesText: input.format === "ods",
    formats: new Map(),
  };
  const entries = workbook.Workbook?.Sheets ?? [];
  for (const [index, name] of workbook.SheetNames.entries()) {
    // An XLS lists only the sheets that have cells here, so positions can differ.
    const entry = entries.find((each) => each.name === name);
    const sheet = emptySheet(name, Boolean(entry?.Hidden), writer.budget);
    const worksheet = workbook.Sheets[name];
    if (!worksheet) sheet.notices.add("content_not_read");
    // What SheetJS holds for a chart sheet is a copy of other sheets' cells, often misplaced.
    else if (worksheet["!type"] !== "chart") await copyCells(worksheet, sheet, source);
    await complete?.(sheet, index, writer.budget);
    writer.add(sheet);
  }
  const reading = writer.finish(input.format);
  return {
    ...reading,
    ...(encoding && { encoding }),
    warnings: [...warnings, ...reading.warnings],
  };
};

function open(input: ReaderInput): Promise<OpenedWorkbook> {
  if (input.format === "xls") return openXls(input);
  if (input.format === "ods") return openOds(input);
  return input.format === "xml" ? openXml(input) : openPackage(input);
}

async function openXml(input: ReaderInput): Promise<OpenedWorkbook> {
  const { decodeText } = await import("../../containers/decode-text.ts");
  const { text, encoding, warnings } = decodeText(input.bytes, input.encoding);
  return {
    workbook: openWorkbook(text.trimStart()),
    encoding,
    warnings,
    // SheetJS leaves the character references in these comments.
    complete(sheet) {
      for (const comment of sheet.comments) comment.text = decodeReferences(comment.text);
    },
  };
}
