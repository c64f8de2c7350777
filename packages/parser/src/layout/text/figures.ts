import { count } from "../sequences.ts";

const SIGN = "[$€£¥₹]";
const NUMERIC = new RegExp(
  `^(?:[-–—−+±<>≤≥~([\\s]|${SIGN})*\\.?\\d[\\d\\s.,%)\\]*†‡$€£/:()–-]*(?:[a-z]|\\([a-z]\\))?$`,
);
const NO_VALUE = new RegExp(
  `^(?:${SIGN} ?)?(?:[-–—−*†‡#x]|--|\\.{1,3}|n\\.?/?[am]\\.?)(?: ?%)?$`,
  "i",
);
const YEAR_OR_DATE = /^(?:(?:19|20)\d\d\b|\d\d?[/.]\d\d?[/.]\d{2,4}$)/;
const OPENS_WITH_SIGN = new RegExp(`^${SIGN}`);
const SUFFIX = /^(?:\)? ?%\)?|\))$/;
/** No figure is longer, so a line of prose need not be looked at. */
const LONGEST_VALUE = 120;

export const isNumeric = (text: string): boolean => NUMERIC.test(text);

/** A number, or a sign that stands for a missing one. */
export const isValue = (text: string): boolean =>
  text.length <= LONGEST_VALUE && (NUMERIC.test(text) || NO_VALUE.test(text));

/** A value that is data. Years and dates also head columns. */
export const isFigure = (line: { text: string; isValue: boolean } | undefined): boolean =>
  line?.isValue === true && !YEAR_OR_DATE.test(line.text);

/** A figure that cannot be the number of a page, a row or a note. */
export const isAmount = (text: string): boolean =>
  isValue(text) && !YEAR_OR_DATE.test(text) && /\d[.,]\d|[$€£¥₹%]/.test(text);

export const amountsIn = (lines: ({ text: string } | undefined)[]): number =>
  count(lines, (line) => line !== undefined && isAmount(line.text));

export const opensWithCurrency = (text: string): boolean => OPENS_WITH_SIGN.test(text);

export const isCurrency = (text: string): boolean => text.length === 1 && opensWithCurrency(text);

/** What closes a figure, and is often set in a column of its own. */
export const isFigureSuffix = (text: string): boolean => text.length <= 3 && SUFFIX.test(text);
