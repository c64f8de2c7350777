import { overlaps, type Range } from "../text/file-text.ts";
import type { Conventions } from "./conventions.ts";
import { normalize } from "./normalize.ts";
import { readNamedDates, readNumericDates } from "./read-dates.ts";
import { DIGITS, sizesOf } from "./read-digits.ts";
import { isLabel, signOf } from "./read-marks.ts";
import { readNumberWords, type SpelledNumber } from "./read-number-words.ts";
import { readUnit } from "./read-unit.ts";
import { type DateValue, type Figure, isPeriod, type Values } from "./value.ts";
import { type Vocabulary, vocabularyFor } from "./vocabulary.ts";

/** A number before its surroundings are read. */
type Count = Pick<Figure, "range" | "sizes" | "role"> & { spelled?: SpelledNumber };

const FRACTIONS: Record<string, number> = { "½": 0.5, "¼": 0.25, "¾": 0.75 };
const TYPED: Record<string, string> = { "1/2": "½", "1/4": "¼", "3/4": "¾" };
const TYPED_FRACTION = /(?<=\d)[ -]\d\/\d(?![\d/])/g;
/** "December 31,2018" has no decimal comma. */
const COMMA_BEFORE_YEAR = /(?<=[a-z] \d\d?),(?=(?:19|20)\d\d(?!\d))/g;
const PERIOD_WORDS = /(?:semi|half)-[a-z]+|\b([a-z]+)[ -](?:to|in|en|zu)[ -]\1|[a-z]{6,}/g;

function countsInDigits(text: string, conventions: Conventions): Count[] {
  // A plain space may as well part two numbers, unless it is in a cell or the language groups digits so.
  const mayPart = conventions.language !== "other" && !text.includes("|");
  return [...text.matchAll(DIGITS)].flatMap(({ 0: digits, index }): Count[] => {
    const end = index + digits.length;
    const [fraction = ""] = /^ ?[½¼¾]/.exec(text.slice(end, end + 2)) ?? [];
    const sizes = sizesOf(digits, conventions).map(
      (size) => size + (FRACTIONS[fraction.trim()] ?? 0),
    );
    const parts = mayPart && digits.includes(" ") ? [...digits.matchAll(/[^ ]+/g)] : [];
    return [
      { range: [index, end + fraction.length], sizes },
      ...parts.map(
        ({ 0: part, index: at }): Count => ({
          range: [index + at, index + at + part.length],
          sizes: sizesOf(part, conventions),
          role: "loose",
        }),
      ),
    ];
  });
}

/** Before a measure, any number word is meant as one, but "a year" may be "per year". */
function roleOfWords(
  { kind, size }: SpelledNumber,
  { measure }: Figure,
  { language }: Conventions,
): Figure["role"] | "none" {
  if (kind === "article") return isPeriod(measure) || measure === "%" ? "loose" : "none";
  if (kind === "plain" || measure) return undefined;
  // In a text whose language does not show, "due" is more likely English.
  return kind === "homograph" && size > 1 && language === undefined ? "none" : "loose";
}

function periodsInWords(text: string, { periods }: Vocabulary): Figure[] {
  return [...text.matchAll(PERIOD_WORDS)].flatMap(({ 0: word, index }): Figure[] => {
    const key = word.replace(/[ -]/g, "");
    const [size, measure] = periods.get(key) ?? periods.get(key.replace(/e[nmrs]?$|s$/, "")) ?? [];
    return size
      ? [{ range: [index, index + word.length], sizes: [size], measure, role: "loose" }]
      : [];
  });
}

/** A date's year is a number too, but its day is none. */
function yearOf(text: string, { range: [start, end], days }: DateValue): Figure[] {
  const year = days[0]?.year ?? 0;
  const at = year >= 1000 ? text.slice(start, end).indexOf(String(year)) : -1;
  return at < 0 ? [] : [{ range: [start + at, start + at + 4], sizes: [year], role: "loose" }];
}

const isPartOf = (dates: DateValue[], range: Range): boolean =>
  dates.some((date) => !date.isLoose && overlaps(date.range, range));

/** The numbers, periods and dates of a text that has no markup. */
export function readValues(original: string, conventions: Conventions): Values {
  const vocabulary = vocabularyFor(conventions.language === "english");
  const text = normalize(original)
    .replace(COMMA_BEFORE_YEAR, " ")
    .replace(TYPED_FRACTION, (typed) => (TYPED[typed.slice(1)] ?? typed).padEnd(typed.length));
  const numeric = readNumericDates(text, conventions);
  const inWords = readNumberWords(text, vocabulary).map(
    (spelled): Count => ({ range: spelled.range, sizes: [spelled.size], spelled }),
  );
  const counts = [...countsInDigits(text, conventions), ...inWords]
    .filter(({ range }) => !isPartOf(numeric, range))
    .sort((one, other) => one.range[0] - other.range[0]);
  const numbers = counts.filter(({ spelled }) => spelled?.kind !== "article");
  const named = readNamedDates(original, text, numbers, vocabulary);
  const figures: Figure[] = [];
  for (const { spelled, ...count } of counts) {
    const { range } = count;
    const last = figures.at(-1);
    // The "cent" of "per cent" belongs to the number before it.
    if (isPartOf(named, range) || (spelled && range[0] < (last?.extent?.[1] ?? 0))) continue;
    const figure: Figure = { ...count, ...readUnit(text, range, vocabulary) };
    const isRepeat =
      last?.sizes[0] === figure.sizes[0] &&
      /[a-z%]\s*[([]\p{Sc}?$/u.test(text.slice(Math.max(0, range[0] - 6), range[0]));
    if (spelled) {
      const role = roleOfWords(spelled, figure, conventions);
      if (role !== "none") figures.push({ ...figure, role });
    } else if (isRepeat) figures.push(figure);
    else if (!figure.measure && !figure.scale && isLabel(original, text, range))
      figures.push({ ...figure, role: "label" });
    else figures.push({ ...figure, sign: signOf(text, range) });
  }
  const dates = [...numeric, ...named];
  const years = dates.flatMap((date) => yearOf(text, date));
  return { figures: [...figures, ...periodsInWords(text, vocabulary), ...years], dates };
}
