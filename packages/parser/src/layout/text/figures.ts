import { count } from "../../sequences.ts";
import type { Line } from "./lines.ts";

/** A currency's sign, which may name its country, as `R$` and `US$` do. */
const SIGN = "(?:\\p{Sc}|\\b[A-Z]{1,2}\\$)";
const NUMERIC = new RegExp(
  `^(?:[-–—−+±<>≤≥~([\\s]|${SIGN})*\\.?\\d(?:[\\d\\s.,%)\\]*†‡\\p{Sc}/:()–−-]|['’](?=\\d{3}))*(?:[a-z]|\\([a-z]\\))?$`,
  "u",
);
/** The text of a span that stands for a small image. */
export const ICON = "\ufffc";
const NO_VALUE = new RegExp(
  `^(?:${SIGN} ?)?(?:[-–—−*†‡#x✓✔✗✘]|${ICON}(?: ?${ICON})*|--|\\.{1,3}|n\\.?/?[am]\\.?)(?: ?%)?$`,
  "iu",
);
/** Currencies that are written in letters, beside their codes of three capitals. */
const CURRENCY_WORDS = "zł Kč kr kr. Kr. Ft lei лв руб. грн Rs Rs. Rp RM Fr. R S/ 円 元 원";
const CURRENCIES = new Set([...Intl.supportedValuesOf("currency"), ...CURRENCY_WORDS.split(" ")]);
/** What a statement writes after a balance, in place of a sign. */
const SIDE = "(?:[CD][Rr]|OD|DB)\\.?";
const LETTERED = new RegExp(
  `^[-–−+(]?(?:(\\p{L}{1,3}[./]?) ?)?[-–−+(]?(\\d[\\d\\s.,'’]*)[-)]?(?: ?(?!${SIDE}$)(\\p{L}{1,3}\\.?|\\p{Sc}))?[-)]?( ?${SIDE})?$`,
  "u",
);
const SIGNED_BALANCE = new RegExp(`^${SIGN} ?\\d[\\d\\s.,'’]* ?${SIDE}$`, "u");
/** `EUR 2024` and `CHF 000` head columns, and `TOP 10` is no money. */
const NO_SUM = /^(?:\d\d?|000|(?:19|20)\d\d) ?$/;
const YEAR_OR_DATE = /^(?:(?:19|20)\d\d\b(?![.,]\d\d\b(?![./]))|\d\d?[/.]\d\d?[/.]\d{2,4}$)/;
/** A narrow column wraps a date at its hyphens. */
const BROKEN_DATE = /^(?:19|20)\d\d-(?:\d\d-)?$/;
const OPENS_WITH_SIGN = new RegExp(`^${SIGN}`, "u");
const ONLY_SIGN = new RegExp(`^${SIGN}$`, "u");
const SUFFIX = new RegExp(`^(?:\\)? ?%\\)?|\\)|${SIDE})$`);
const DIGIT = /\d/;
const AMOUNT_SIGN = /\d[.,'’]\d|[\p{Sc}%]/u;
/** No figure is longer, so a line of prose need not be looked at. */
const LONGEST_VALUE = 120;
const LONGEST_SUM = 30;

/** A sum with letters, such as `CHF 1'200.00`, `45,10 zł` or `945.50 CR`. */
function isLetteredSum(text: string): boolean {
  if (text.length > LONGEST_SUM) return false;
  const parts = LETTERED.exec(text);
  if (!parts) return SIGNED_BALANCE.test(text);
  const [, before, number = "", after, side] = parts;
  const currency = before ?? after;
  if (NO_SUM.test(number) || (before && after)) return false;
  return currency ? CURRENCIES.has(currency) || ONLY_SIGN.test(currency) : side !== undefined;
}

export const isNumeric = (text: string): boolean =>
  NUMERIC.test(text) ? !BROKEN_DATE.test(text) : isLetteredSum(text);

/** A number, a tick or a cross, or a sign that stands for a missing number. */
export const isValue = (text: string): boolean =>
  text.length <= LONGEST_VALUE && (DIGIT.test(text) ? isNumeric(text) : NO_VALUE.test(text));

/** Years and dates are values, but also head columns. */
export const isYearOrDate = (text: string): boolean => YEAR_OR_DATE.test(text);

export const isFigure = (line: Line | undefined): boolean => line?.isFigure === true;

/** A figure that cannot be the number of a page, a row or a note. */
export const isAmount = (text: string): boolean =>
  (AMOUNT_SIGN.test(text) ? isValue(text) : /\p{L}{2}/u.test(text) && isLetteredSum(text)) &&
  !isYearOrDate(text);

export const amountsIn = (lines: (Line | undefined)[]): number =>
  count(lines, (line) => line?.isAmount);

export const opensWithCurrency = (text: string): boolean => OPENS_WITH_SIGN.test(text);

export const isCurrency = (text: string): boolean => text.length <= 3 && ONLY_SIGN.test(text);

/** What closes a figure, and is often set in a column of its own. */
export const isFigureSuffix = (text: string): boolean => text.length <= 3 && SUFFIX.test(text);
