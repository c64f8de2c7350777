import { AttacheError, type Limits, tooLarge, type Warning } from "@attache/protocol/core";
import { heading, joinBlocks } from "../../../model/markdown/index.ts";
import type { Reading, ReadSection } from "../../../reading.ts";
import type { Sheet, SheetNotice } from "../sheet.ts";
import { TextBudget } from "./text-budget.ts";
import { writeSheet } from "./write-sheet.ts";

const MESSAGES: Record<SheetNotice | "hidden_sheet", string> = {
  formula_without_result:
    "Some formulas were saved without a calculated result, so the formula or a placeholder 0 appears. Open and save the file in a spreadsheet program.",
  hidden_sheet: "Hidden sheets are included, and labelled as hidden.",
  hidden_cells: "Hidden or filtered rows and columns are included like the others.",
  rich_value_not_read: "Pictures and linked data types inside cells appear as #VALUE!.",
  images_not_read: "Pictures are not read. Send them as images.",
  embedded_object_not_read:
    "Embedded objects, such as attached files, are left out. Attach them separately.",
  content_not_read:
    "Parts that are damaged, missing or of a kind that cannot be read are left out.",
};
const MOST_LISTED = 10;

/** Turns sheets into sections one at a time, so that only their text is kept. */
export class WorkbookWriter {
  readonly budget: TextBudget;
  readonly #sections: ReadSection[] = [];
  readonly #sheetsByNotice = new Map<keyof typeof MESSAGES, number[]>();
  #notes = 0;
  #hasText = false;

  constructor(sheetCount: number, limits: Limits) {
    if (sheetCount > limits.pages) throw tooLarge("The number of sheets", "pages", limits);
    this.budget = new TextBudget(limits);
  }

  add(sheet: Sheet): void {
    const number = this.#sections.length + 1;
    const body = writeSheet(sheet, this.budget, () => String(++this.#notes));
    const title = heading(2, sheet.isHidden ? `${sheet.name} (hidden)` : sheet.name);
    const markdown = joinBlocks([title, body]);
    this.#sections.push({ kind: "sheet", number, name: sheet.name, markdown });
    this.#hasText ||= body !== "";
    for (const notice of sheet.notices) this.#report(notice, number);
    if (sheet.isHidden) this.#report("hidden_sheet", number);
  }

  finish(format: string): Reading {
    if (this.#hasText) return { format, sections: this.#sections, warnings: this.#warnings() };
    if (this.#sections.length === 0 || this.#sheetsByNotice.has("content_not_read")) {
      throw new AttacheError(
        "corrupt_file",
        "The workbook is damaged: no sheet can be read. Open it in the program that made it and save it again.",
      );
    }
    throw new AttacheError(
      "no_text",
      "No sheet of the workbook holds text. Check that it is the right file; send pictures as images.",
    );
  }

  #report(notice: keyof typeof MESSAGES, number: number): void {
    const numbers = this.#sheetsByNotice.get(notice) ?? [];
    numbers.push(number);
    this.#sheetsByNotice.set(notice, numbers);
  }

  #warnings(): Warning[] {
    return [...this.#sheetsByNotice].map(([code, numbers]) => {
      const list = numbers.slice(0, MOST_LISTED).join(", ");
      const rest = numbers.length > MOST_LISTED ? " and others" : "";
      return {
        code,
        message: `Sheet${numbers.length > 1 ? "s" : ""} ${list}${rest}: ${MESSAGES[code]}`,
      };
    });
  }
}
