import { AttacheError } from "@attache/protocol/core";
import {
  type OfficePackage,
  partsOfType,
  type Relationships,
} from "../../../ooxml/office-package.ts";
import type { TextBudget } from "../layout/text-budget.ts";
import type { Sheet } from "../sheet.ts";

export interface SheetPart {
  workbook: OfficePackage;
  /** The sheet's own relationships. */
  relationships: Relationships;
  isChartSheet: boolean;
}

/** Adds a sheet's drawings, which XLSX and XLSB store alike. Most sheets never load this code. */
export async function addDrawings(
  sheet: Sheet,
  source: SheetPart,
  budget: TextBudget,
): Promise<void> {
  if (["oleObject", "package"].some((type) => partsOfType(source.relationships, type).length > 0)) {
    sheet.notices.add("embedded_object_not_read");
  }
  const [part] = partsOfType(source.relationships, "drawing");
  if (part === undefined) return;
  const { readDrawings } = await import("./read-drawings.ts");
  sheet.drawings = await unlessDamaged(sheet, readDrawings(sheet, part, source, budget));
}

/** Damage to something beside the cells costs only that, with a warning. */
export async function unlessDamaged<Item>(sheet: Sheet, items: Promise<Item[]>): Promise<Item[]> {
  try {
    return await items;
  } catch (error) {
    if (!isDamage(error)) throw error;
    sheet.notices.add("content_not_read");
    return [];
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof AttacheError && error.code === "corrupt_file";
}
