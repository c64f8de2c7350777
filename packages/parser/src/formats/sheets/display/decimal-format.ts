import { codesOf, type FormatToken, textOf } from "./format-sections.ts";
import { showGeneral } from "./show-general.ts";

export type ShowNumber = (value: number) => string;

const DIGIT_CODE = /^(?:[0#?]|general|@)$/;
const DECIMAL_PATTERN = /^([#?0](?:,?[#?0])*)?(?:(\.)(0*)([#?]*))?(,*)$/;

/**
 * The common formats, compiled once: digits with text around them, which covers currencies,
 * percentages and accounting. Undefined for any other format.
 */
export function decimalFormat(sections: FormatToken[][]): ShowNumber | undefined {
  const compiled = sections
    .filter((section, index) => index === 0 || (index < 3 && !codesOf(section).includes("@")))
    .map(compileSection);
  const [positive, negative, zero] = compiled;
  if (!positive || compiled.includes(undefined)) return undefined;
  return (value) => {
    if (value > 0) return positive(value);
    if (value === 0) return (zero ?? positive)(0);
    if (negative) return negative(-value);
    const text = positive(-value);
    return text === positive(0) ? text : `-${text.trimStart()}`;
  };
}

function compileSection(tokens: FormatToken[]): ShowNumber | undefined {
  if (tokens.some((token) => token.kind === "bracket")) return undefined;
  const codes = codesOf(tokens);
  if (/[ymdhsegb/]/.test(codes.replace("general", ""))) return undefined;
  const [start, end] = digitSpan(tokens);
  const prefix = textOf(tokens.slice(0, start));
  const suffix = textOf(tokens.slice(end));
  const digits = tokens.slice(start, end);
  if (digits.length === 0) return () => prefix + suffix;
  if (digits.some((token) => token.kind === "literal")) return undefined;
  const showDigits = compileDigits(textOf(digits), 100 ** (codes.split("%").length - 1));
  return showDigits && ((value) => prefix + showDigits(value) + suffix);
}

function digitSpan(tokens: FormatToken[]): [number, number] {
  const isDigit = (token: FormatToken) => token.kind === "code" && DIGIT_CODE.test(token.text);
  const isCode = (index: number, text: string) =>
    tokens[index]?.kind === "code" && tokens[index].text === text;
  const first = tokens.findIndex(isDigit);
  if (first < 0) return [0, 0];
  let end = tokens.findLastIndex(isDigit) + 1;
  while (isCode(end, ",")) end++;
  return [isCode(first - 1, ".") ? first - 1 : first, end];
}

function compileDigits(pattern: string, factor: number): ShowNumber | undefined {
  if (pattern === "general" || pattern === "@") return showGeneral;
  const match = DECIMAL_PATTERN.exec(pattern);
  if (!match) return undefined;
  const [, whole = "", point, required = "", optional = "", thousands = ""] = match;
  const decimals = required.length + optional.length;
  const leastDigits = whole.replace(/^[^0]*|,/g, "").length;
  const isGrouped = whole.includes(",");
  const scale = (factor * 10 ** decimals) / 1000 ** thousands.length;
  return (value) => {
    const digits = roundedDigits(value * scale);
    if (digits.includes("e")) return showGeneral(value * factor);
    const split = Math.max(digits.length - decimals, 0);
    const integer = digits.slice(0, split).padStart(leastDigits, "0");
    const shown = isGrouped ? groupThousands(integer) : integer;
    if (!point) return shown;
    const fraction = digits.slice(split).padStart(decimals, "0");
    const kept = optional ? fraction.replace(/0+$/, "").padEnd(required.length, "0") : fraction;
    return `${shown}.${kept}`;
  };
}

/** Rounds the decimal number that was meant: 1.005 is stored just below it, and shows as 1.01. */
function roundedDigits(scaled: number): string {
  const rounded = Math.round(scaled < 1e14 ? scaled + scaled * 2 * Number.EPSILON : scaled);
  if (rounded === 0) return "";
  return String(Number.isSafeInteger(rounded) ? rounded : Number(rounded.toPrecision(15)));
}

function groupThousands(integer: string): string {
  let end = integer.length % 3 || 3;
  let grouped = integer.slice(0, end);
  for (; end < integer.length; end += 3) grouped += `,${integer.slice(end, end + 3)}`;
  return grouped;
}
