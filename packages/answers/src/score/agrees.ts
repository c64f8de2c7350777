import { isDeepStrictEqual } from "node:util";
import { termsOf } from "@attache/excerpt";
import type { Answer } from "@attache/protocol";
import { fold } from "../check/text/fold-text.ts";
import { typedValue } from "../check/typed-value.ts";
import { convertPeriod } from "../check/values/bears.ts";
import { type Conventions, conventionsOf } from "../check/values/conventions.ts";
import { readValues } from "../check/values/read-values.ts";
import { type Figure, isPeriod, isRounded, tidy } from "../check/values/value.ts";
import { MARKS, textOf } from "../table/cells.ts";
import type { KnownCell } from "./read-known.ts";

/** `unknown`: the cell holds no answer. `unreadable`: it is no value of the question's type, or an ambiguous one. */
export type Agreement = boolean | "unknown" | "unreadable";

const NO_ANSWER = /^\[?not[ _]found\]?$/i;
const NO_VALUE = /^(?:n\/?a|none|[—–-])$/i;
/** The second stored format's workbook has this in a cell's text. */
const OLD_SUFFIX = / \[unverified\]$/;
const FILLERS = "law laws state";

/** Equal for equal amounts, such as a year and 12 months. */
function amountOf({ sizes: [size = 0], scale = 1, sign, measure }: Figure): string {
  if (!isPeriod(measure)) return `${tidy(size * scale * (sign === "minus" ? -1 : 1))} ${measure}`;
  const [months] = convertPeriod(size, measure, "month");
  return months ? `${months} months` : `${convertPeriod(size, measure, "hour")} hours`;
}

/** What a text says, whatever the spelling of its values. */
function gistOf(text: string): string {
  const own = conventionsOf(text);
  const { figures, dates } = readValues(text, { ...own, language: own.language ?? "english" });
  const numbers = figures.filter(({ role }) => role !== "loose");
  const days = dates.filter(({ isLoose }) => !isLoose);
  const ranges = [
    ...numbers.map(({ range, extent }) => extent ?? range),
    ...days.map(({ range }) => range),
  ];
  let words = text;
  for (const [start, end] of ranges) words = words.slice(0, start).padEnd(end) + words.slice(end);
  const fillers = termsOf(FILLERS);
  const terms = termsOf(words).filter((term) => !fillers.includes(term));
  const spelledDays = days.map(({ days: [day] }) => `${day?.year}-${day?.month}-${day?.day}`);
  return [...new Set([...numbers.map(amountOf), ...spelledDays, ...terms.map(String)])].join();
}

function sameText(one: string, other: string): boolean {
  const signsOf = (text: string) => text.match(/[%\p{Sc}]/gu)?.join("");
  if (fold(one) === fold(other) && signsOf(one) === signsOf(other)) return true;
  return gistOf(one) !== "" && gistOf(one) === gistOf(other);
}

function sameItems(answer: unknown[], cell: string): boolean {
  const items = answer.map((item) => textOf(item));
  const split = (text: string) =>
    text
      .split(cell.includes("\n") ? /\n/ : /[;\n]/)
      .map((item) => gistOf(item) || fold(item))
      .filter(Boolean)
      .sort()
      .join("\n");
  return split(items.join("\n")) === split(cell) || sameText(items.join(", "), cell);
}

function sameNumber(line: Answer, cell: KnownCell, conventions: Conventions): Agreement {
  const { answer, formula } = line;
  // "1,577 million" may be that many, or 1,577 in the question's unit.
  const readings = [undefined, String(cell).replace(/[\d.,]/g, "")].map((unit) =>
    typedValue({ type: "number", unit }, cell, typeof cell === "string" ? conventions : undefined),
  );
  if (readings[0] === undefined) return "unreadable";
  // A result has more digits than a person writes down.
  const isIt = (known: unknown) =>
    typeof known === "number" &&
    typeof answer === "number" &&
    (tidy(known) === tidy(answer) || (!!formula && isRounded(known, answer, 2)));
  return readings.some(isIt);
}

function sameJson(answer: unknown, text: string): boolean | undefined {
  try {
    return isDeepStrictEqual(JSON.parse(text), answer);
  } catch {
    return undefined;
  }
}

/** Whether the model's own answer is a known one. `conventions` are those of the cell's column. */
export function agrees(line: Answer, cell: KnownCell, conventions: Conventions): Agreement {
  const { status, type } = line;
  const text = String(cell).replace(OLD_SUFFIX, "");
  const answer = status === "conflict" ? undefined : line.answer;
  const isTyped = type === "number" || type === "date" || type === "yes_no";
  if (NO_ANSWER.test(text) || (isTyped && NO_VALUE.test(text)))
    return status.startsWith("not_found");
  if (Object.values(MARKS).some((mark) => text.endsWith(mark))) return "unknown";
  if (type === "number" || typeof answer === "number") {
    const same = sameNumber(line, typeof cell === "string" ? text : cell, conventions);
    return type === "number" || same !== "unreadable" ? same : false;
  }
  if (isTyped || typeof answer === "boolean") {
    // A date that lost its format is Excel's count of days.
    const spelling =
      type === "date" && /^\d{5}$/.test(text)
        ? new Date(Date.UTC(1899, 11, 30 + Number(text))).toJSON()
        : text;
    const known = typedValue({ type: type === "date" ? type : "yes_no" }, spelling, conventions);
    return known === undefined && isTyped ? "unreadable" : known === answer && known !== undefined;
  }
  if (type === "records") {
    const [, count] = /^([\d,]+)(?: items?)?$/.exec(text) ?? [];
    const length = Array.isArray(answer) ? answer.length : 0;
    return count
      ? Number(count.replaceAll(",", "")) === length
      : (sameJson(answer, text) ?? "unreadable");
  }
  if (answer === null || answer === undefined) return false;
  if (Array.isArray(answer) && answer.every((item) => typeof item !== "object"))
    return sameItems(answer, text);
  if (typeof answer === "object") return sameJson(answer, text) ?? "unreadable";
  return sameText(textOf(answer), typeof cell === "boolean" ? textOf(cell, "yes_no") : text);
}
