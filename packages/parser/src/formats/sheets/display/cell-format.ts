import { dateFormat } from "./date-format.ts";
import { decimalFormat, type ShowNumber } from "./decimal-format.ts";
import { type FormatToken, formatSections } from "./format-sections.ts";
import { showGeneral } from "./show-general.ts";

/** Shows a cell's value as its number format does. */
export interface CellFormat {
  number: ShowNumber;
  text(value: string): string;
  isDate?: boolean;
}

export const GENERAL: CellFormat = { number: showGeneral, text: (value) => value };

/** Spreadsheets accept no longer code, and a longer one would be paid for in every cell. */
const LONGEST_CODE = 255;

/** Whether the format is the usual way to keep a value from being seen. */
export function showsNothing(code: string): boolean {
  return code === ";;;";
}

export async function cellFormat(code: string, date1904: boolean): Promise<CellFormat> {
  if (/^(?:general|@|)$/i.test(code) || code.length > LONGEST_CODE) return GENERAL;
  const sections = formatSections(code);
  const showDate = dateFormat(sections[0] ?? [], date1904);
  if (showDate) return { number: showDate, text: GENERAL.text, isDate: true };
  const show = withSign(decimalFormat(sections) ?? (await libraryFormat(code, date1904)), code);
  return {
    // A format such as `;;;` hides the value, which formulas still use.
    number: (value) => withoutPadding(show(value)) || showGeneral(value),
    text: textFormat(sections),
  };
}

/** Times, fractions, exponents, conditions and the like. Only these load SheetJS. */
async function libraryFormat(code: string, date1904: boolean): Promise<ShowNumber> {
  const { SSF } = await import("xlsx");
  return (value) => {
    try {
      return SSF.format(code, value, { date1904 });
    } catch {
      return "";
    }
  };
}

/** Keeps a number negative where only a colour said so, or where SheetJS drops the sign. */
function withSign(show: ShowNumber, code: string): ShowNumber {
  const hasCondition = /\[[<>=]/.test(code);
  return (value) => {
    if (value >= 0) return show(value);
    // SheetJS shows nothing for a negative duration.
    const text = (show(value) || (code.includes(":") ? show(-value) : "")).trim();
    const isUnsigned = hasCondition ? !/[-(]/.test(text) : text === show(-value).trim();
    return isUnsigned && /[1-9]/.test(text) ? `-${text}` : text;
  };
}

function textFormat(sections: FormatToken[][]): CellFormat["text"] {
  const isValue = (token: FormatToken) => token.kind === "code" && token.text === "@";
  const tokens = sections
    .findLast((section) => section.some(isValue))
    ?.filter((token) => token.kind !== "bracket" && token.text !== "");
  if (!tokens || tokens.length === 1) return GENERAL.text;
  return (value) => value && tokens.map((token) => (isValue(token) ? value : token.text)).join("");
}

function withoutPadding(text: string): string {
  return text.includes(" ") ? text.replace(/ {2,}/g, " ").trim() : text;
}
