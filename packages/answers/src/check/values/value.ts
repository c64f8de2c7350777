import type { Range } from "../text/file-text.ts";

const PERIODS = ["hour", "day", "week", "month", "quarter", "year"] as const;
export type Period = (typeof PERIODS)[number];
/** What a number counts: a period, `%`, or a currency by its sign. */
export type Measure = Period | "%" | "$" | "€" | "£" | "¥" | "₹" | "CHF";

export const isPeriod = (measure: Measure | undefined): measure is Period =>
  PERIODS.includes(measure as Period);

/** A number as a text gives it. */
export interface Figure {
  range: Range;
  /** With its unit. */
  extent?: Range;
  /** What it may mean, without sign or scale. `1.250` has two where nothing tells which. */
  sizes: number[];
  sign?: "minus" | "brackets";
  /** Of a word beside it, such as "million". */
  scale?: number;
  measure?: Measure;
  /** Whether a word follows that is no measure, as in "30 units". */
  countsOther?: boolean;
  /**
   * `label`: the number of a clause, a page or a note. `loose`: what may well be no number, such
   * as "one" or "annual". A quote can offer that, but an answer does not claim it.
   */
  role?: "label" | "loose";
}

/** A date, or as much of one as the text gives. A year may have two digits only. */
export interface Day {
  year?: number;
  month: number;
  day?: number;
}

export interface DateValue {
  range: Range;
  /** `03/04/2024` has two where nothing tells which. */
  days: Day[];
  isLoose?: boolean;
}

export interface Values {
  figures: Figure[];
  dates: DateValue[];
}

/** Without the noise of binary fractions. */
export const tidy = (number: number): number =>
  Number.isInteger(number) ? number : Number(number.toPrecision(14));

/** Whether one number is another, rounded at its own last digit. Zeros at its end may be rounding. */
export function isRounded(rounded: number, exact: number, leastDigits = 1): boolean {
  const digits = Math.abs(rounded)
    .toExponential()
    .replace(/\.|e.*/g, "").length;
  return tidy(rounded) === Number(exact.toPrecision(Math.max(digits, leastDigits)));
}
