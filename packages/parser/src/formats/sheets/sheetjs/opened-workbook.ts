import type { WorkBook } from "xlsx";
import type { Content } from "../../../model/blocks.ts";
import type { Sheet } from "../sheet.ts";
import type { CellLooks } from "./cell-looks.ts";

/** A workbook that SheetJS has read, with the means to add what it leaves out. */
export interface OpenedWorkbook extends Partial<Pick<Content, "encoding" | "warnings">> {
  workbook: WorkBook;
  looksOf?(index: number): Promise<CellLooks | undefined> | CellLooks | undefined;
  complete?(sheet: Sheet, index: number): Promise<void> | void;
}
