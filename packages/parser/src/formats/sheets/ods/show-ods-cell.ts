import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import type { Inline } from "../../../model/blocks.ts";
import { withLook } from "../display/cell-look.ts";
import { formulaText } from "../display/formula-text.ts";
import { showGeneral } from "../display/show-general.ts";
import type { Sheet } from "../sheet.ts";
import type { OdsStyle } from "./ods-styles.ts";
import type { OdsText } from "./ods-text.ts";

type Attributes = Record<string, string | undefined>;

/** A number without a format, which may have been rounded to fit its column. */
const BARE_NUMBER = /^-?(?!0\d)[\d.]*[1-9](?:E[-+]\d+)?$/;
const TOO_WIDE = /^#+$/;
/** Some writers store a date as a count of days, and say so only in its format. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const LAST_DAY = 2_958_465;
const CLOCK = /\d+(?::\d\d){1,2}(?:\.\d+)?(?:\s*[AP]M)?/i;

/** A cell as it is displayed, but with whole numbers and ISO dates, as in every other workbook. */
export function showOdsCell(
  attributes: Attributes,
  text: OdsText,
  style: OdsStyle,
  sheet: Sheet,
): Inline {
  const value = valueText(attributes, text.plain.replace(/\s+/g, " ").trim(), style);
  const hasResult = value !== undefined || text.pieces.length > 0;
  const shown = withLook(value ?? text.pieces, style);
  const formula = attributes["table:formula"];
  if (formula === undefined) return shown;
  // A result that is empty text has no type.
  if (!hasResult && !text.hasParagraph) sheet.notices.add("formula_without_result");
  const source = decodeReferences(formula).replace(/^\w*:?=/, "");
  return formulaText(source, hasResult || text.hasParagraph ? shown : undefined);
}

/** Undefined where the cell's paragraphs are its text. */
function valueText(attributes: Attributes, shown: string, style: OdsStyle): string | undefined {
  if (attributes["calcext:value-type"] === "error") return undefined;
  const isMissing = shown === "" || TOO_WIDE.test(shown);
  switch (attributes["office:value-type"]) {
    case undefined:
      return undefined;
    case "string": {
      const stored = attributes["office:string-value"];
      return shown === "" && stored !== undefined ? decodeReferences(stored) : undefined;
    }
    case "boolean":
      return /^(?:true|1)$/i.test(attributes["office:boolean-value"] ?? "") ? "TRUE" : "FALSE";
    case "date":
      return dateText(attributes["office:date-value"] ?? "", isMissing ? "" : shown);
    case "time":
      return isMissing ? attributes["office:time-value"] : shown;
    default: {
      const number = Number.parseFloat(attributes["office:value"] ?? "");
      if (style.format === "date" && number > 0 && number < LAST_DAY) {
        const iso = new Date(DAY_ZERO + Math.round(number * 86_400) * 1000).toISOString();
        return dateText(iso, isMissing ? "" : shown);
      }
      const isBare = isMissing || (!style.format && BARE_NUMBER.test(shown));
      return isBare && Number.isFinite(number) ? showGeneral(number) : shown;
    }
  }
}

/** As precise as the displayed text. A lone time, weekday, month or year stays as it is. */
function dateText(iso: string, shown: string): string {
  const [, date, time = "00:00:00"] =
    /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d)?))?/.exec(iso) ?? [];
  if (date === undefined) return shown;
  if (shown === "") return time === "00:00:00" ? date : `${date} ${time}`;
  const clock = CLOCK.exec(shown)?.[0] ?? "";
  const fields = shown.replace(clock, "").match(/\d{1,4}|\p{L}+/gu) ?? [];
  if (fields.length < (clock ? 1 : 2)) return shown;
  if (clock === "") return date;
  return `${date} ${time.slice(0, clock.split(":").length > 2 ? 8 : 5)}`;
}
