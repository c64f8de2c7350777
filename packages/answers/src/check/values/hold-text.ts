import { locate } from "@attache/excerpt";
import { once } from "../../maps.ts";
import { namesIn } from "../names/names-in.ts";
import { type Range, spansOf } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { headerOf, yearsIn } from "../text/headings.ts";
import { blankStruck } from "../text/markup.ts";
import { rowAt } from "../text/rows.ts";
import { conventionsAt, conventionsOf } from "./conventions.ts";
import { passageWords, type Source } from "./quoted-values.ts";
import { readValues } from "./read-values.ts";
import type { Support } from "./support.ts";
import { type DateValue, type Figure, isRounded, tidy, type Values } from "./value.ts";

/** A text that is being held against its quotes. */
interface Holding {
  support: Support;
  answer: string;
  question: string;
  /** The words that may name a figure's column. */
  asked: string;
}

type Finder = (text: string) => boolean;

/** An address, a code such as `INV-1042`, or more digits than a number holds. */
const CODE =
  /https?:\/\/\S+[\w/]|[\w.+-]{1,64}@[\w.-]+\w|(?<![\p{L}\d])(?!(?:[KT]?EUR|USD|GBP|CHF|US)\d)[A-Z]{1,8}(?:[-/][A-Z]{1,8})*[-/]?\d(?:[A-Z\d]|[-/.](?=[A-Z\d]))*(?!\p{L})|\d{16,}/gu;
const LONGEST_CODE = 300;
const PARAGRAPH_REACH = 3000;
/** With this many characters more, an answer is not just the value, or the name. */
const MORE_THAN = { value: 6, name: 30 };

/** What stands over a quote: its headings, its table's, its page's number and its clause's. */
const surroundingsOf = once(({ file, ranges }: Source): string => {
  const first = ranges[0] as Range;
  const row = rowAt(file, first[0]);
  const header = row && headerOf(file, row);
  const [span] = spansOf(file, first);
  const { headings = [], page = "" } = span ? locate(file.document, ...span) : {};
  const before = file.text.slice(Math.max(0, first[0] - PARAGRAPH_REACH), first[1]);
  const paragraph = before.split("\n\n").at(-1);
  const heading = header && file.text.slice(...header.range);
  return [...headings, heading, page, paragraph?.slice(0, 20)].join("\n");
});

/** Finds a code, whatever parts its letters and digits. */
function finderOf(code: string): Finder {
  const characters = fold(code.slice(0, LONGEST_CODE)).match(/[\p{L}\p{N}]/gu) ?? [];
  const spread = characters.join("[^\\p{L}\\p{N}]{0,3}");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${spread}(?!\\p{N})`, "iu");
  return (text) => pattern.test(text);
}

/** A sentence may repeat what the question or a heading says. A bare answer has to be in a quote. */
function repeats(
  holding: Holding,
  spelling: string,
  isIn: Finder,
  more = MORE_THAN.value,
): boolean {
  const { support, answer, question } = holding;
  if (answer.length - spelling.length <= more) return false;
  return isIn(question) || support.sources.map(surroundingsOf).some(isIn);
}

function holdCode(holding: Holding, code: string): void {
  const { support } = holding;
  const isIn = finderOf(code);
  // A link's address follows its words.
  const beyond = code.includes("://") ? LONGEST_CODE : 0;
  const quoted = support.sources.flatMap(({ ranges }) =>
    ranges.map(([start, end]) => blankStruck(support.file.text.slice(start, end + beyond))),
  );
  support.expect(code, quoted.some(isIn) || repeats(holding, code, isIn));
}

function holdDate(holding: Holding, { range, days }: DateValue): void {
  const { support, answer, asked } = holding;
  const spelling = answer.slice(...range);
  const places = days.flatMap((day) => support.datesFor(day));
  const isIn = (text: string) => fold(text).includes(fold(spelling));
  if (places.length > 0 || !repeats(holding, spelling, isIn))
    support.take(spelling, places, { asked, written: answer });
}

/** A clause's number may stand anywhere in the quote's sentence, or above it. */
function holdLabel(holding: Holding, [start, end]: Range): void {
  const { support, answer } = holding;
  const isOwnNumbering =
    /(?:^|[\n;:,])[\s(]*$/.test(answer.slice(0, start)) && /^[.)]\s/.test(answer.slice(end));
  if (isOwnNumbering) return;
  const digits = answer.slice(start, end);
  const isIn = finderOf(digits);
  const isNear = support.sources.some(
    (source) => isIn(passageWords(source)) || isIn(surroundingsOf(source)),
  );
  support.expect(digits, isNear || repeats(holding, digits, isIn));
}

function holdFigure(holding: Holding, figure: Figure): void {
  const { range, extent = range, sizes, scale, measure, sign } = figure;
  const { support, answer, asked } = holding;
  const spelling = answer.slice(...extent).trim();
  const result = Math.abs(support.result ?? Number.NaN);
  const isResult = sizes.some(
    (size) =>
      isRounded(size, result) ||
      isRounded(size, result * 100) ||
      isRounded(size * (scale ?? 1), result),
  );
  const [year] = spelling.length === 4 ? yearsIn(spelling) : [];
  if (year && repeats(holding, spelling, (text) => yearsIn(text).includes(year))) return;
  if (isResult || (year && support.isHeadingYear(year))) {
    support.expect(spelling, true);
    return;
  }
  const wanted = { scale, measure, isNegative: sign === "minus" };
  const places = sizes.flatMap((size) => support.figuresFor({ ...wanted, size: tidy(size) }));
  // An answer that compares years says itself which figure is whose.
  const years = yearsIn(answer);
  const naming = {
    asked: years.length > 1 ? `${asked} ${years.join(" ")}` : asked,
    written: answer,
  };
  const place = support.take(spelling, places, naming);
  if (place && !scale && place.sizes.some((size) => sizes.includes(size))) support.noteScale(place);
}

/** A model may copy the file's spelling, or use that of the question. */
function valuesOf({ support, question }: Holding, text: string): Values {
  const isOther = conventionsOf(`${text} ${question}`).language === "other";
  const theirs = conventionsAt(support.file, support.sources[0]?.ranges[0]?.[0] ?? 0);
  return readValues(text, {
    language: isOther ? "other" : theirs.language,
    decimalMark: () => (!isOther && theirs.decimalMark() === "." ? "." : undefined),
    isDayFirst: () => undefined,
  });
}

/** Holds each number, date, code and name in a text against the quotes. */
export function holdText(support: Support, answer: string, question: string, asked: string): void {
  const holding = { support, answer, question, asked };
  const withoutCodes = answer.replace(CODE, (code) => {
    holdCode(holding, code);
    return " ".repeat(code.length);
  });
  const { figures, dates } = valuesOf(holding, withoutCodes);
  const rest = withoutCodes.split("");
  for (const date of dates.filter(({ isLoose }) => !isLoose)) {
    holdDate(holding, date);
    rest.fill("0", ...date.range);
  }
  for (const figure of figures) {
    const { range, extent = range, role, measure, sizes } = figure;
    // "A month" is a value only if it is the whole answer.
    const isAll = !!measure && extent !== range && extent[1] - extent[0] >= answer.length - 1;
    if (role === "label" || sizes.length === 0) holdLabel(holding, range);
    else if (role !== "loose" || isAll) holdFigure(holding, figure);
    if (role !== "loose" || measure) rest.fill("0", ...extent);
  }
  for (const { text, isIn, mayBeNone } of namesIn(rest.join(""), support, asked)) {
    const isQuoted = isIn(support.text);
    if (isQuoted || !(repeats(holding, text, isIn, MORE_THAN.name) || mayBeNone()))
      support.expect(text, isQuoted);
  }
}
