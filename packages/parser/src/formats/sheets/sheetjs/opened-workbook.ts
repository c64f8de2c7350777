import type { WorkBook } from "xlsx";
import type { Reading } from "../../../reading.ts";
import type { TextBudget } from "../layout/text-budget.ts";
import type { Sheet } from "../sheet.ts";

/** A workbook that SheetJS has read, with the means to add what it leaves out. */
export interface OpenedWorkbook extends Partial<Pick<Reading, "encoding" | "warnings">> {
  workbook: WorkBook;
  complete?(sheet: Sheet, index: number, budget: TextBudget): Promise<void> | void;
}
