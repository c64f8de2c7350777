import { posix } from "node:path";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Content } from "../../../model/blocks.ts";
import {
  type OfficePackage,
  partsOfType,
  type Relationship,
  type Relationships,
} from "../../../ooxml/office-package.ts";
import { type CellRange, parseRange } from "../cell-reference.ts";
import { WorkbookBuilder } from "../layout/workbook-builder.ts";
import { addDrawings, unlessDamaged } from "./add-drawings.ts";
import { CellWriter } from "./cell-writer.ts";
import { readCellStyles } from "./read-cell-styles.ts";
import { readComments, readPeople } from "./read-comments.ts";
import { readPlainRows } from "./read-plain-rows.ts";
import { readSharedStrings } from "./read-shared-strings.ts";
import { decodeEscapes } from "./rich-text.ts";

import type { WorkbookTables } from "./show-cell.ts";
import { skimItems } from "./skim-items.ts";
import { worksheetHandler } from "./worksheet-handler.ts";

interface Context {
  workbook: OfficePackage;
  tables: WorkbookTables;
  people: Awaited<ReturnType<typeof readPeople>>;
  /** Libraries that cannot calculate save 0 as each result, and ask for a calculation on opening. */
  awaitsCalculation: boolean;
  builder: WorkbookBuilder;
}

/** Streams a workbook's sheets, one at a time. */
export async function readPackage(workbook: OfficePackage, format: string): Promise<Content> {
  const main = await workbook.mainPart("xl/workbook.xml");
  const root = await workbook.tree(main);
  const relationships = await workbook.relationships(main);
  const entries = root?.child("x:sheets")?.childrenNamed("x:sheet") ?? [];
  const builder = new WorkbookBuilder(workbook.archive.limits);
  const partOf = (type: string): string =>
    partsOfType(relationships, type).find((part) => workbook.archive.has(part)) ??
    posix.join(posix.dirname(main), `${type}.xml`);
  const date1904 = isOn(root?.child("x:workbookPr")?.attribute("date1904"));
  const parts = { styles: partOf("styles"), theme: partOf("theme") };
  const { styles, colors } = await readCellStyles(workbook, parts, date1904);
  const strings = await readSharedStrings(workbook, partOf("sharedStrings"), colors);
  const context: Context = {
    workbook,
    tables: { strings, styles, colors, date1904 },
    people: await readPeople(workbook, relationships),
    awaitsCalculation: isOn(root?.child("x:calcPr")?.attribute("fullCalcOnLoad")),
    builder,
  };
  for (const entry of entries) {
    await readSheet(entry, relationships.get(entry.attribute("r:id") ?? ""), context);
  }
  return builder.finish(format);
}

async function readSheet(
  entry: XmlElement,
  part: Relationship | undefined,
  context: Context,
): Promise<void> {
  const { workbook, builder, tables } = context;
  const isHidden = /hidden/i.test(entry.attribute("state") ?? "");
  const sheet = builder.addSheet(decodeEscapes(entry.attribute("name") ?? ""), isHidden);
  if (!part || !workbook.archive.has(part.target)) {
    // A macro module of Excel 5 is listed as a sheet with an empty id, and has no part.
    if (entry.attribute("r:id") !== "") sheet.notices.add("content_not_read");
    return;
  }
  const relationships = await workbook.relationships(part.target);
  const cells = new CellWriter(sheet, tables);
  const handler = worksheetHandler(sheet, cells, tables.colors, relationships);
  const chunks = skimItems(workbook.archive.stream(part.target), {
    opening: "<row",
    isInList: handler.isInData,
    read: (xml) => readPlainRows(xml, cells),
  });
  await walkXml(chunks, handler, workbook.archive.limits);
  if (context.awaitsCalculation && cells.hasOnlyZeroResults)
    sheet.notices.add("formula_without_result");
  sheet.comments = await unlessDamaged(
    sheet,
    readComments(workbook, relationships, context.people),
  );
  await addDrawings(sheet, { workbook, relationships, isChartSheet: part.type === "chartsheet" });
  for (const range of await unlessDamaged(sheet, styledRanges(workbook, relationships))) {
    sheet.painted.push(range);
  }
}

/** Where tables and pivot tables that have a style stand. */
async function styledRanges(
  workbook: OfficePackage,
  relationships: Relationships,
): Promise<CellRange[]> {
  const ranges: CellRange[] = [];
  for (const part of ["table", "pivotTable"].flatMap((type) => partsOfType(relationships, type))) {
    const root = await workbook.tree(part);
    const style = root?.child("x:tableStyleInfo") ?? root?.child("x:pivotTableStyleInfo");
    const range = (root?.child("x:location") ?? root)?.attribute("ref");
    if (range && style?.attribute("name")) ranges.push(parseRange(range));
  }
  return ranges;
}
