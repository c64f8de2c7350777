import { isOn } from "../../../containers/xml/xml-element.ts";
import { type CellFormat, GENERAL } from "../display/cell-format.ts";
import { serialOfIso } from "../display/date-format.ts";
import type { CellStyle } from "./read-cell-styles.ts";
import type { Colors } from "./read-font.ts";
import { decodeEscapes, type StoredText } from "./rich-text.ts";

/** What the cells of every sheet refer to. */
export interface WorkbookTables {
  strings: StoredText[];
  styles: CellStyle[];
  colors: Colors;
  date1904: boolean;
}

/** A number that is stored just as it is shown. */
const SHORTEST_FORM = /^-?[1-9]\d*(?:\.\d*[1-9])?$/;
/** Beyond 15 digits a number may not hold every digit of an id. */
const LONG_ID = /^-?[1-9]\d{15,}$/;

/** A `<v>` of the given cell type, as displayed. Undefined if it names a string that is missing. */
export function showCell(
  type: string,
  value: string,
  format: CellFormat,
  tables: WorkbookTables,
): StoredText | undefined {
  switch (type) {
    case "s": {
      const text = tables.strings[Number(value)];
      return typeof text === "string" ? text && format.text(text) : text;
    }
    case "n":
      return showNumber(value, format);
    case "b":
      return isOn(value.trim()) ? "TRUE" : "FALSE";
    case "d":
      return showDate(value.trim(), format, tables.date1904);
    case "e":
      return value;
    default:
      return format.text(decodeEscapes(value));
  }
}

function showNumber(value: string, format: CellFormat): string {
  if (format === GENERAL && value.length <= 11 && SHORTEST_FORM.test(value)) return value;
  const number = Number(value);
  if (!Number.isFinite(number) || (number === 0 && value.trim() === "")) return value;
  const text = format.number(number);
  const isLongId = value.length > 15 && LONG_ID.test(value);
  return isLongId && (format === GENERAL || LONG_ID.test(text)) ? value : text;
}

function showDate(value: string, format: CellFormat, date1904: boolean): string {
  const serial = serialOfIso(value, date1904);
  return format === GENERAL || !(serial >= 0)
    ? value.replace(/T00:00:00(?:\.0+)?Z?$/, "").replace(/(?<=\d)T(?=\d)/, " ")
    : format.number(serial);
}
