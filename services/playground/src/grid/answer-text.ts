import type { Question } from "@attache/client";
import { formatCount } from "../format.ts";

const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 15 });
const MAY_BE_YEAR = /^(?:19|20)\d\d$/;

/** A value on one line. */
export function answerText(value: unknown, column?: Pick<Question, "type" | "unit">): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string") return value;
  if (typeof value === "number")
    return !column?.unit && MAY_BE_YEAR.test(String(value)) ? String(value) : NUMBER.format(value);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (!Array.isArray(value)) {
    return Object.entries(value)
      .map(([name, inner]) => `${name}: ${answerText(inner)}`)
      .join(", ");
  }
  if (column?.type === "records") return formatCount(value.length, "record");
  return value.map((item) => answerText(item)).join("; ");
}
