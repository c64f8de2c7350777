import { locate } from "@attache/excerpt";
import { type Range, spansOf } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { headerOf, yearsIn } from "../text/headings.ts";
import { blankStruck } from "../text/markup.ts";
import { rowAt } from "../text/rows.ts";
import { conventionsAt, conventionsOf } from "./conventions.ts";
import { namesIn } from "./names.ts";
import { passageWords, type Source } from "./quoted-values.ts";
import { readValues } from "./read-values.ts";
import type { Support } from "./support.ts";
import { type Figure, isRounded, tidy, type Values } from "./value.ts";

/** An address, a code such as `INV-1042`, or more digits than a number holds. */
const IDENTIFIER =
  /https?:\/\/\S+[\w/]|[\w.+-]{1,64}@[\w.-]+\w|(?<![\p{L}\d])(?!(?:[KT]?EUR|USD|GBP|CHF|US)\d)[A-Z]{1,8}(?:[-/][A-Z]{1,8})*[-/]?\d(?:[A-Z\d]|[-/.](?=[A-Z\d]))*(?!\p{L})|\d{16,}/gu;
const LONGEST_SHORT_ANSWER = 40;

/** What stands over a quote, which an answer may name too: its headings, and its table's. */
function surroundingsOf(source: Source): string {
  const { file, ranges, passage } = source;
  const [start] = ranges[0] as Range;
  const row = rowAt(file, start);
  const header = row && headerOf(file, row);
  const [span] = spansOf(file, ranges[0] as Range);
  const { headings = [], page = "" } = span ? locate(file.document, ...span) : {};
  const paragraph =
    file.text
      .slice(Math.max(0, start - 3000), passage[0]?.[1])
      .split("\n\n")
      .at(-1) ?? "";
  return [
    ...headings,
    header ? file.text.slice(...header.range) : "",
    page,
    paragraph.slice(0, 20),
  ].join("\n");
}

function hasWord(text: string, word: string): boolean {
  const pattern = [...fold(word).replace(/[^\p{L}\p{N}]/gu, "")].join(
    String.raw`[^\p{L}\p{N}]{0,3}`,
  );
  return new RegExp(String.raw`(?<![\p{L}\p{N}])${pattern}(?!\p{N})`, "iu").test(text);
}

function valuesOf(support: Support, answer: string, question: string): Values {
  const own = conventionsOf(answer, `${answer} ${question}`);
  const theirs = conventionsAt(support.file, support.sources[0]?.ranges[0]?.[0] ?? 0);
  // A model may copy the file's spelling, or use that of the question.
  return readValues(answer, {
    language: own.language === "other" ? "other" : theirs.language,
    decimalMark: () => (theirs.decimalMark() === "." && own.language !== "other" ? "." : undefined),
    isDayFirst: () => undefined,
  });
}

function holdFigure(support: Support, figure: Figure, spelling: string, asked: string): void {
  const { sizes, scale, measure, sign, role } = figure;
  const { result } = support;
  if (
    result !== undefined &&
    sizes.some((size) =>
      [1, 100].some(
        (factor) =>
          isRounded(size, Math.abs(result) * factor) ||
          isRounded(size * (scale ?? 1), Math.abs(result)),
      ),
    )
  ) {
    support.checked++;
    return;
  }
  const wanted = {
    scale,
    measure,
    isNegative: sign === "minus",
    isWritten: true,
    mayBeLabel: role === "label",
  };
  const places = sizes.flatMap((size) => support.figuresFor({ ...wanted, size: tidy(size) }));
  support.take(spelling, places, asked);
}

/** Holds each number, date, code and name in a text against the quotes. */
export function holdText(support: Support, answer: string, question: string, asked: string): void {
  const { sources, file } = support;
  const around = () => sources.map(surroundingsOf).join("\n");
  /** A sentence may repeat the question's years and names. A bare answer has to be in a quote. */
  const repeats = (value: string, isIn: (text: string) => boolean) =>
    answer.length - value.length > 6 && (isIn(question) || isIn(around()));
  let rest = answer.replace(IDENTIFIER, (code) => {
    const isIn = (text: string) => hasWord(text, code);
    const raw = sources.flatMap(({ ranges }) =>
      ranges.map(([start, end]) =>
        blankStruck(file.text.slice(start, code.includes("://") ? end + 300 : end)),
      ),
    );
    support.checked++;
    if (!raw.some(isIn) && !repeats(code, isIn)) support.lacks(code);
    return " ".repeat(code.length);
  });
  const { figures, dates } = valuesOf(support, rest, question);
  const claimed = figures.filter(({ role }) => role !== "loose");
  for (const { range, days } of dates.filter(({ isLoose }) => !isLoose)) {
    const spelling = answer.slice(...range);
    const places = days.flatMap((day) => support.datesFor(day));
    if (places.length > 0 || !repeats(spelling, (text) => fold(text).includes(fold(spelling))))
      support.take(spelling, places, asked);
    rest = rest.slice(0, range[0]) + "0".repeat(spelling.length) + rest.slice(range[1]);
  }
  for (const figure of claimed) {
    const { range, sizes, role, measure, scale } = figure;
    const digits = answer.slice(...range);
    const isIn = (text: string) => hasWord(text, digits);
    if (
      role === "label" &&
      /(?:^|[\n;:,])[\s(]*$/.test(answer.slice(0, range[0])) &&
      /^[.)]\s/.test(answer.slice(range[1]))
    )
      continue;
    if (sizes.length === 0 || role === "label") {
      support.checked++;
      if (!sources.map(passageWords).some(isIn) && !isIn(around()) && !repeats(digits, isIn))
        support.lacks(digits);
    } else if (
      measure ||
      scale ||
      !repeats(digits, (text) => yearsIn(text).includes(sizes[0] as number))
    ) {
      const [start, end] = figure.extent ?? range;
      holdFigure(support, figure, answer.slice(start, end).trim(), asked);
    }
  }
  for (const { range, extent: [start, end] = range } of figures.filter(
    ({ role, measure }) => role !== "loose" || measure,
  ))
    rest = rest.slice(0, start) + "0".repeat(end - start) + rest.slice(end);
  for (const name of namesIn(rest, file)) {
    if (name.isIn(support.text)) support.checked++;
    else if (
      !(answer.length > LONGEST_SHORT_ANSWER && repeats(name.text, name.isIn)) &&
      !name.isPlain()
    ) {
      support.checked++;
      support.lacks(name.text);
    }
  }
}
