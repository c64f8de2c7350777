import type { Conventions } from "./conventions.ts";

/** Digits with their marks, in a normalized text. */
export const DIGITS =
  /\d{1,3}(?:[ \u00a0']\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d.)])\.\d+/gu;

const GROUPED = /^[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;

/** What digits such as `1.250,00` may mean. `1.2.3` means nothing. */
export function sizesOf(
  digits: string,
  { decimalMark, language }: Pick<Conventions, "decimalMark" | "language">,
): number[] {
  const text = digits.replace(/[ \u00a0']/g, "");
  const last = Math.max(text.lastIndexOf("."), text.lastIndexOf(","));
  if (last < 0) return [Number(text)];
  const [whole, mark] = [text.slice(0, last), text.charAt(last)];
  const isFraction = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark));
  const asFraction = isFraction
    ? [Number(`${whole.replace(/\D/g, "")}.${text.slice(last + 1)}`)]
    : [];
  const asWhole = GROUPED.test(text) && text === digits ? [Number(text.replace(/\D/g, ""))] : [];
  if (asFraction.length + asWhole.length < 2) return [...asWhole, ...asFraction];
  const decimal = decimalMark();
  if (decimal) return decimal === mark ? asFraction : asWhole;
  // A comma groups in English, and a point in most other languages. The reverse needs more to go on.
  return (language === "other") === (mark === ".") ? asWhole : [...asWhole, ...asFraction];
}
