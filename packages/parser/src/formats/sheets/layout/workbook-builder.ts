import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import type { Block, Content, Part } from "../../../model/blocks.ts";
import { Tally } from "../../../model/tally.ts";
import { groupBy } from "../../../sequences.ts";
import { Sheet, type SheetNotice } from "../sheet.ts";
import { sheetBlocks } from "./sheet-blocks.ts";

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
  readonly #tally: Tally;
  readonly #limits: Limits;
  readonly #sheets: Sheet[] = [];

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#tally = new Tally(limits);
  }

  /** Adds a sheet, for the caller to fill. */
  addSheet(name: string, isHidden: boolean): Sheet {
    const sheet = new Sheet(name, isHidden, this.#tally);
    if (this.#sheets.push(sheet) <= this.#limits.pages) return sheet;
    throw tooLarge("The number of sheets", "pages", this.#limits);
  }

  finish(format: string): Content {
    let notes = 0;
    const noticed: { code: keyof typeof MESSAGES; number: number }[] = [];
    const parts = this.#sheets.map((sheet, index): Part => {
      const { name, isHidden } = sheet;
      const number = index + 1;
      const title: Block = {
        kind: "heading",
        level: 2,
        text: isHidden ? `${name} (hidden)` : name,
      };
      const body = sheetBlocks(sheet, this.#sheets, () => String(++notes));
      for (const code of sheet.notices) noticed.push({ code, number });
      if (isHidden) noticed.push({ code: "hidden_sheet", number });
      return { kind: "sheet", number, name, blocks: [title, ...body] };
    });
    if (parts.some(({ blocks }) => blocks.length > 1)) {
      const warnings = Array.from(
        groupBy(noticed, ({ code }) => code),
        ([code, sheets]) => ({ code, message: `${nameSheets(sheets)}: ${MESSAGES[code]}` }),
      );
      return { format, parts, warnings };
    }
    if (parts.length === 0 || noticed.some(({ code }) => code === "content_not_read")) {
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
}

function nameSheets(sheets: { number: number }[]): string {
  const list = sheets.slice(0, MOST_LISTED).map(({ number }) => number);
  const rest = sheets.length > MOST_LISTED ? " and others" : "";
  return `Sheet${sheets.length > 1 ? "s" : ""} ${list.join(", ")}${rest}`;
}
