import { posix } from "node:path";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import {
  type OfficePackage,
  partsOfType,
  type Relationship,
} from "../../../ooxml/office-package.ts";
import type { Reading } from "../../../reading.ts";
import type { TextBudget } from "../layout/text-budget.ts";
import { WorkbookWriter } from "../layout/workbook-writer.ts";
import { emptySheet, type Sheet } from "../sheet.ts";
import { addDrawings, unlessDamaged } from "./add-drawings.ts";
import { CellWriter } from "./cell-writer.ts";
import { readCellFormats } from "./read-cell-formats.ts";
import { readComments, readPeople } from "./read-comments.ts";
import { readPlainRows } from "./read-plain-rows.ts";
import { readSharedStrings } from "./read-shared-strings.ts";
import { decodeEscapes } from "./rich-text.ts";
import { RowsHandler } from "./rows-handler.ts";
import { isTrue, type WorkbookTables } from "./show-cell.ts";
import { skimItems } from "./skim-items.ts";
import { WorksheetHandler } from "./worksheet-handler.ts";

interface Context {
  workbook: OfficePackage;
  tables: WorkbookTables;
  people: Awaited<ReturnType<typeof readPeople>>;
  /** Libraries that cannot calculate save 0 as each result, and ask for a calculation on opening. */
  awaitsCalculation: boolean;
  budget: TextBudget;
}

/** Streams a workbook's sheets, one at a time. */
export async function readPackage(workbook: OfficePackage, format: string): Promise<Reading> {
  const main = await workbook.mainPart("xl/workbook.xml");
  const root = await workbook.tree(main);
  const relationships = await workbook.relationships(main);
  const entries = root?.child("x:sheets")?.childrenNamed("x:sheet") ?? [];
  const writer = new WorkbookWriter(entries.length, workbook.archive.limits);
  const partOf = (type: string): string =>
    partsOfType(relationships, type).find((part) => workbook.archive.has(part)) ??
    posix.join(posix.dirname(main), `${type}.xml`);
  const date1904 = isTrue(root?.child("x:workbookPr")?.attribute("date1904"));
  const context: Context = {
    workbook,
    tables: {
      strings: await readSharedStrings(workbook, partOf("sharedStrings")),
      formats: await readCellFormats(workbook, partOf("styles"), date1904),
      date1904,
    },
    people: await readPeople(workbook, relationships),
    awaitsCalculation: isTrue(root?.child("x:calcPr")?.attribute("fullCalcOnLoad")),
    budget: writer.budget,
  };
  for (const entry of entries) {
    writer.add(await readSheet(entry, relationships.get(entry.attribute("r:id") ?? ""), context));
  }
  return writer.finish(format);
}

async function readSheet(
  entry: XmlElement,
  part: Relationship | undefined,
  context: Context,
): Promise<Sheet> {
  const { workbook, budget } = context;
  const isHidden = /hidden/i.test(entry.attribute("state") ?? "");
  const sheet = emptySheet(decodeEscapes(entry.attribute("name") ?? ""), isHidden, budget);
  if (!part || !workbook.archive.has(part.target)) {
    // A macro module of Excel 5 is listed as a sheet with an empty id, and has no part.
    if (entry.attribute("r:id") !== "") sheet.notices.add("content_not_read");
    return sheet;
  }
  const relationships = await workbook.relationships(part.target);
  const cells = new CellWriter(sheet, context.tables);
  const handler = new WorksheetHandler(sheet, new RowsHandler(cells), relationships);
  const chunks = skimItems(workbook.archive.stream(part.target), {
    opening: "<row",
    isInList: () => handler.isInData,
    read: (xml) => readPlainRows(xml, cells),
  });
  await walkXml(chunks, handler, workbook.archive.limits);
  if (context.awaitsCalculation && cells.hasOnlyZeroResults)
    sheet.notices.add("formula_without_result");
  sheet.comments = await unlessDamaged(
    sheet,
    readComments(workbook, relationships, context.people),
  );
  await addDrawings(
    sheet,
    { workbook, relationships, isChartSheet: part.type === "chartsheet" },
    budget,
  );
  return sheet;
}
