import { AttacheError, type Limits, tooLarge, type Warning } from "@attache/protocol/core";
import type { Block, Content, Part } from "../../../model/blocks.ts";
import { emptySheet, type Sheet, type SheetNotice } from "../sheet.ts";
import { sheetBlocks } from "./sheet-blocks.ts";
import { TextBudget } from "./text-budget.ts";

const MESSAGES: Record<SheetNotice | "hidden_sheet", string> = {
  formula_without_result:
    "Some formulas were saved without a calculated result, so the formula or a placeholder 0 appears. Open and save the file in a spreadsheet program.",
  hidden_sheet: "Hidden sheets are included, and labelled as hidden.",
  hidden_cells: "Hidden or filtered rows and columns are included like the others.",
  rich_value_not_read: "Pictures and linked data types inside cells appear as #VALUE!.",
  control_not_read:
    "What some form controls show, such as a drop-down's choice, is left out. Save the workbook as PDF to keep it.",
  styles_not_read:
    "Struck, raised or invisible text, indents, symbol fonts or phonetic guides may read as ordinary text. Save the workbook as XLSX to keep them.",
  embedded_object_not_read:
    "Embedded objects, such as attached files, are left out. Attach them separately.",
  content_not_read:
    "Parts that are damaged, missing or of a kind that cannot be read are left out.",
};
const MOST_LISTED = 10;

/** Turns a workbook's sheets into parts, and their notices into warnings. */
export class WorkbookBuilder {
  readonly budget: TextBudget;
  readonly #limits: Limits;
  readonly #sheets: Sheet[] = [];
  readonly #sheetsByNotice = new Map<keyof typeof MESSAGES, number[]>();

  constructor(limits: Limits) {
    this.#limits = limits;
    this.budget = new TextBudget(limits);
  }

  /** Adds a sheet, for the caller to fill. */
  addSheet(name: string, isHidden: boolean): Sheet {
    const sheet = emptySheet(name, isHidden, this.budget);
    if (this.#sheets.push(sheet) <= this.#limits.pages) return sheet;
    throw tooLarge("The number of sheets", "pages", this.#limits);
  }

  finish(format: string): Content {
    let notes = 0;
    const parts = this.#sheets.map((sheet, index): Part => {
      const { name, isHidden } = sheet;
      const number = index + 1;
      const title: Block = {
        kind: "heading",
        level: 2,
        text: isHidden ? `${name} (hidden)` : name,
      };
      const body = sheetBlocks(sheet, this.#sheets, () => String(++notes));
      for (const notice of sheet.notices) this.#report(notice, number);
      if (isHidden) this.#report("hidden_sheet", number);
      return { kind: "sheet", number, name, blocks: [title, ...body] };
    });
    if (parts.some(({ blocks }) => blocks.length > 1)) {
      return { format, parts, warnings: this.#warnings() };
    }
    if (parts.length === 0 || this.#sheetsByNotice.has("content_not_read")) {
      throw new AttacheError(
        "corrupt_file",
        "The workbook is damaged: no sheet can be read. Open it in the program that made it and save it again.",
      );
    }
    throw new AttacheError(
      "no_text",
      "No sheet of the workbook holds text. Check that it is the right file.",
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
