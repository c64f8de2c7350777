import { hasCode } from "../../../file-errors.ts";
import {
  type OfficePackage,
  partsOfType,
  type Relationships,
} from "../../../ooxml/office-package.ts";
import type { Sheet } from "../sheet.ts";

export interface SheetPart {
  workbook: OfficePackage;
  /** The sheet's own relationships. */
  relationships: Relationships;
  /** A chart sheet has no cells, so its chart's data is all that it shows. */
  isChartSheet: boolean;
}

/** Adds a sheet's drawings, which XLSX and XLSB store alike. Most sheets never load this code. */
export async function addDrawings(sheet: Sheet, source: SheetPart): Promise<void> {
  const partsOf = (type: string): string[] => partsOfType(source.relationships, type);
  if (partsOf("oleObject").length + partsOf("package").length > 0) {
    sheet.notices.add("embedded_object_not_read");
  }
  // ActiveX controls keep their state in a binary form of their own.
  if (partsOf("control").length > 0) sheet.notices.add("control_not_read");
  if (partsOf("vmlDrawing").length > 0) {
    const { readControls } = await import("./read-controls.ts");
    sheet.controls = await unlessDamaged(sheet, readControls(source));
  }
  const [part] = partsOf("drawing");
  if (part === undefined) return;
  const { readDrawings } = await import("./read-drawings.ts");
  sheet.drawings = await unlessDamaged(sheet, readDrawings(part, source, sheet.controls));
}

/** Damage to something beside the cells costs only that, with a warning. */
export async function unlessDamaged<Item>(sheet: Sheet, items: Promise<Item[]>): Promise<Item[]> {
  try {
    return await items;
  } catch (error) {
    if (!hasCode(error, "corrupt_file")) throw error;
    sheet.notices.add("content_not_read");
    return [];
  }
}
