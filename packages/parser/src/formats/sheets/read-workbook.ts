import { decodeReferences } from "../../containers/xml/decode-references.ts";
import type { Content } from "../../model/blocks.ts";
import type { ReaderInput } from "../../reading.ts";
import { WorkbookBuilder } from "./layout/workbook-builder.ts";
import { type CellSource, copyCells } from "./sheetjs/copy-cells.ts";
import { openPackage } from "./sheetjs/open-package.ts";
import { type OpenedWorkbook, openWorkbook } from "./sheetjs/open-workbook.ts";

import { openXls } from "./xls/open-xls.ts";
import { readXmlLooks } from "./xml/read-xml-looks.ts";

/** SheetJS loses the text around these tags in a cell. Within CDATA they are text. */
const FORMATTING =
  /(<!\[CDATA\[.*?(?:\]\]>|$))|<\/?(?:html:)?(?:Font|[BISU]|Su[bp]|Span)\b[^<>]*>/gs;

/** XLS, XLSB and SpreadsheetML 2003, through SheetJS. */
export const readWorkbook = async (input: ReaderInput): Promise<Content> => {
  const { workbook, looksOf, complete, encoding, warnings = [] } = await open(input);
  const builder = new WorkbookBuilder(input.limits);
  const source: CellSource = {
    date1904: Boolean(workbook.Workbook?.WBProps?.date1904),
    formats: new Map(),
  };
  const entries = workbook.Workbook?.Sheets ?? [];
  for (const [index, name] of workbook.SheetNames.entries()) {
    // An XLS lists only the sheets that have cells here, so positions can differ.
    const entry = entries.find((each) => each.name === name);
    const sheet = builder.addSheet(name, Boolean(entry?.Hidden));
    const worksheet = workbook.Sheets[name];
    if (!worksheet) sheet.notices.add("content_not_read");
    // What SheetJS holds for a chart sheet is a copy of other sheets' cells, often misplaced.
    else if (worksheet["!type"] !== "chart") {
      await copyCells(worksheet, sheet, source, await looksOf?.(index));
    }
    await complete?.(sheet, index);
  }
  const content = builder.finish(input.format);
  return {
    ...content,
    ...(encoding && { encoding }),
    warnings: [...warnings, ...content.warnings],
  };
};

function open(input: ReaderInput): Promise<OpenedWorkbook> {
  if (input.format === "xls") return openXls(input);
  return input.format === "xml" ? openXml(input) : openPackage(input);
}

async function openXml(input: ReaderInput): Promise<OpenedWorkbook> {
  const { decodeText } = await import("../../containers/decode-text.ts");
  const { text, encoding, warnings } = decodeText(input.bytes, input.encoding);
  // SheetJS reads malformed XML too.
  const sheets = await readXmlLooks(text, input.limits).catch(() => undefined);
  return {
    // Without a declaration, SheetJS would take it for a web page.
    workbook: openWorkbook(`<?xml version="1.0"?>${text.replace(FORMATTING, "$1")}`),
    encoding,
    warnings,
    looksOf: (index) => sheets?.[index]?.looks,
    complete(sheet, index) {
      // What SheetJS calls a sheet that has no name.
      if (sheet.name === "undefined" && !text.includes("undefined"))
        sheet.name = `Sheet${index + 1}`;
      const { looks: _looks, ...found } = sheets?.[index] ?? {};
      Object.assign(sheet, found);
      if (!sheets && text.includes("Style")) sheet.notices.add("styles_not_read");
      // SheetJS leaves the character references in these comments.
      for (const comment of sheet.comments) comment.text = decodeReferences(comment.text);
    },
  };
}
