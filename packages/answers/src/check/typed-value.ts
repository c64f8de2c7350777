import type { Field } from "@attache/protocol";
import { fold } from "./text/fold-text.ts";
import { convertPeriod } from "./values/bears.ts";
import { type Conventions, conventionsOf } from "./values/conventions.ts";
import { readValues } from "./values/read-values.ts";
import { unitOf } from "./values/units.ts";
import { type Figure, isPeriod, tidy, type Values } from "./values/value.ts";

const YES = /^(?:yes|y|true|1|x|ja|oui|si|sim|wahr|vrai|verdadero|vero|waar|verdadeiro)$/;
const NO = /^(?:no|n|false|0|nein|non|nee|nao|falsch|faux|falso|onwaar)$/;
const PLAIN_NUMBER = /^[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** What may stand beside a value without changing it. */
const HARMLESS =
  /^(?:about|approx|approximately|around|ca|circa|the|on|am|den|le|el|il|us|minus|dr|cr|(?:mon|tues|wednes|thurs|fri|satur|sun)day)?$/;

function valuesIn(text: string, around: Conventions | undefined): Values {
  const own = conventionsOf(text);
  // `1,250` is read as English writes it, like the `1.250` of JSON.
  const conventions: Conventions = {
    ...own,
    language: /\p{L}/u.test(text) ? "other" : "english",
    decimalMark: () => (own.language === "other" ? undefined : "."),
    ...(around && { decimalMark: around.decimalMark, isDayFirst: around.isDayFirst }),
  };
  const english = readValues(text, { ...conventions, language: "english" });
  const isRead =
    soleFigure(text, english) || english.dates.some(({ range }) => isAlone(text, range));
  return isRead ? english : readValues(text, conventions);
}

function isAlone(text: string, [start, end]: [number, number], unit = ""): boolean {
  const rest = `${text.slice(0, start)} ${text.slice(end)}`.split(/[^\p{L}\d]+/u).map(fold);
  return (
    !/[<>≤≥]/.test(text) &&
    rest.every((word) => HARMLESS.test(word) || fold(unit).includes(word.replace(/s$/, "")))
  );
}

/** The number that a text gives and nothing else, perhaps twice as in "ninety (90)". */
function soleFigure(text: string, { figures }: Values, unit?: string): Figure | undefined {
  return figures.findLast(({ range, extent = range, role, sizes }) => {
    const [start = 0] = figures.find((other) => other.sizes[0] === sizes[0])?.range ?? [];
    const from = text[range[0] - 1] === "(" ? Math.min(start, extent[0]) : extent[0];
    return role !== "label" && isAlone(text, [from, extent[1]], unit);
  });
}

function numberOf(text: string, unitName?: string, around?: Conventions): number | undefined {
  const mayGroup = around && around.decimalMark() !== "." && /\.\d{3}$/.test(text);
  if (PLAIN_NUMBER.test(text) && !mayGroup)
    return Number.isFinite(Number(text)) ? Number(text) : undefined;
  const figure = soleFigure(text, valuesIn(text, around), unitName);
  const [size, other] = figure?.sizes ?? [];
  if (!figure || size === undefined || other !== undefined) return undefined;
  const unit = unitOf("", unitName);
  const { measure, scale, sign } = figure;
  const signed = sign && size !== 0 ? -size : size;
  if (isPeriod(measure) && isPeriod(unit.measure))
    return convertPeriod(signed, measure, unit.measure).map(tidy)[0];
  if (measure && unit.measure && measure !== unit.measure) return undefined;
  return tidy(scale ? (signed * scale) / (unit.scale ?? 1) : signed);
}

function dateOf(given: string, around?: Conventions): string | undefined {
  const text = given.replace(/(?<=\d)[T ]\d\d:\d\d[\d:.]*(?:Z|[+-][\d:]+)?$/, "");
  const date = valuesIn(text, around).dates.find(({ range }) => isAlone(text, range));
  const [{ year, month, day } = { month: 0 }, other] = date?.days ?? [];
  if (year === undefined || day === undefined || other) return undefined;
  // As POSIX reads a year of two digits.
  const whole = year >= 100 ? year : year + (year < 69 ? 2000 : 1900);
  return new Date(Date.UTC(whole, month - 1, day)).toISOString().slice(0, 10);
}

function choiceOf(text: string, choices: string[]): string | undefined {
  const alike = choices.filter((choice) => fold(choice) === fold(text));
  return (
    choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ??
    (alike.length === 1 ? alike[0] : undefined)
  );
}

/**
 * A model's or a person's spelling as the value of a type. Undefined if it is none, or is
 * ambiguous. `around` is how the values beside it are spelled.
 */
export function typedValue(
  { type = "text", unit, choices = [] }: Pick<Field, "type" | "unit" | "choices">,
  given: unknown,
  around?: Conventions,
): unknown {
  if (given === null || given === undefined || typeof given === "object") return undefined;
  const text = typeof given === "boolean" ? (given ? "Yes" : "No") : String(given).trim();
  if (text === "") return undefined;
  switch (type) {
    case "text":
      return text;
    case "number":
      return text.length > 200 ? undefined : numberOf(text, unit, around);
    case "date":
      return text.length > 200 ? undefined : dateOf(text, around);
    case "yes_no":
      if (YES.test(fold(text)) && !text.includes("/")) return true;
      return NO.test(fold(text)) ? false : undefined;
    case "choice":
      return choiceOf(text, choices);
  }
}
