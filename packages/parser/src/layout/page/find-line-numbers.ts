import { count, gather, runsOf } from "../../sequences.ts";
import { type Box, boundsOf, byTop, centreY, overlapX, overlapY, widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";
import { NARROWEST_PARAGRAPH } from "../text/group-paragraphs.ts";
import { type Row, toRows } from "../text/lines.ts";
import { endsSentence } from "../text/text-kinds.ts";

const WHOLE_NUMBER = /^\d+$/;
/** A word in lower case, and no web address. */
const MID_SENTENCE = /^\p{Ll}[\p{L}’'-]*[.,;]?(?: |$)/u;
/** Every line, or every fifth, is what is usually numbered. */
const STEPS = [1, 2, 3, 4, 5, 10];
/** With every line numbered, fewer numbers are those of a list. */
const FEWEST_IN_A_ROW = 5;
/** Numbered items and rows never start in the middle of a sentence as often as this. */
const FEWEST_MID_SENTENCE = 0.25;
/** In points. */
const PITCH_SLACK = 1.5;
const MOST_MISSED = 0.2;
/** Court papers print at least so many numbers down the margin, wherever the text stands. */
const FEWEST_ON_PLEADING = 20;

/** The text on the number's own line, on the side where it stands nearest. */
function textBeside(number: Span, rows: Row[]): { text: string; isAlone: boolean } | undefined {
  const row = rows.find((other) => Math.abs(centreY(other) - centreY(number)) < other.size / 2);
  const after = row?.lines.filter((line) => line.left > number.left) ?? [];
  const side = after.length > 0 ? after : (row?.lines.toReversed() ?? []);
  const [line] = side;
  return line && { text: line.text, isAlone: !side.some(({ isValue }) => isValue) };
}

/** Whether a full line of text stands right above the line beside the number. */
function isWithinParagraph(number: Box, rows: Row[]): boolean {
  const at = rows.findIndex((row) => overlapY(row, number) > 0);
  const [above, row] = [rows[at - 1], rows[at]];
  return (
    !!above &&
    !!row &&
    above.lines.length === 1 &&
    row.top - above.bottom < row.size / 2 &&
    widthOf(above) > 2 * NARROWEST_PARAGRAPH * row.size &&
    above.right > row.right - 5 * row.size
  );
}

function countsLines(numbers: Span[], spans: Span[]): boolean {
  const values = numbers.map(({ text }) => Number(text));
  const [first = 0] = values;
  const step =
    values.length > 1
      ? Math.min(...values.slice(1).map((value, at) => value - (values[at] ?? 0)))
      : 5;
  if (!STEPS.includes(step) || first === 0 || first % step !== 0) return false;
  if (step < 5 && values.length < FEWEST_IN_A_ROW) return false;
  const strip = boundsOf(numbers);
  const own = new Set(numbers);
  // One number alone must stand clear of the whole page's text.
  const isLevel = (span: Span): boolean =>
    !own.has(span) && (numbers.length === 1 || overlapY(span, strip) > 0);
  if (spans.some((span) => overlapX(span, strip) > 0 && isLevel(span))) return false;
  const rows = toRows(spans.filter(isLevel));
  const beside = numbers.map((number) => textBeside(number, rows));
  const ofProse = beside.filter((line) => line?.isAlone);
  if (count(beside, (line) => line && !line.isAlone) > numbers.length / 4) return false;
  const midSentence = count(
    beside,
    (line, at) =>
      line?.isAlone &&
      MID_SENTENCE.test(line.text) &&
      !(step === 1 && endsSentence(beside[at - 1]?.text ?? ".")),
  );
  if (numbers.length === 1) return ofProse.length === 1 && isWithinParagraph(strip, rows);
  // Between two numbers stand as many lines as they differ by, and not one entry of a list.
  if (step > 1) {
    const pitch = (strip.bottom - strip.top) / (step * (numbers.length - 1));
    return (
      ofProse.length >= numbers.length / 2 &&
      rows.length >= 0.6 * step * (numbers.length - 1) &&
      pitch > (numbers[0] as Span).style.size &&
      (midSentence > 0 || rows.length <= step * (numbers.length - 1) + 1)
    );
  }
  const isPleading =
    numbers.length >= FEWEST_ON_PLEADING &&
    first === 1 &&
    count(rows, (row) => !numbers.some((number) => Math.abs(row.bottom - number.bottom) < 1)) >
      rows.length / 4;
  // The entries of a list of references wrap, and those lines have no number.
  const pitches = numbers.slice(1).map(({ top }, at) => top - (numbers[at] as Span).top);
  const least = Math.min(...pitches);
  const even = count(pitches, (pitch) => pitch < least + PITCH_SLACK);
  const isList = midSentence >= ofProse.length - 1 && rows.every(({ lines }) => lines.length > 1);
  if (isPleading && even === pitches.length) return true;
  return (
    even >= pitches.length / 2 && midSentence >= FEWEST_MID_SENTENCE * numbers.length && !isList
  );
}

/** Whether numbers rise by one step, but for a few that OCR has missed. */
function risesEvenly(numbers: Span[]): boolean {
  const steps = numbers.slice(1).map(({ text }, at) => Number(text) - Number(numbers[at]?.text));
  const least = steps.reduce((one, other) => Math.min(one, other), Infinity);
  return (
    least > 0 &&
    count(steps, (step) => step !== least) <= MOST_MISSED * steps.length &&
    steps.every((step) => step <= 3 * least)
  );
}

/** The page's own number may stand above or under those of its lines. */
const seriesIn = (numbers: Span[]): Span[] =>
  [numbers, numbers.slice(0, -1), numbers.slice(1)].find(risesEvenly) ?? [];

/** The numbers that count a page's lines, in a margin or between its columns. */
export function findLineNumbers(spans: Span[]): Span[] {
  const level = spans.filter(({ rotation }) => rotation === 0);
  const numbers = level.filter(
    (span) =>
      span.text.length < 5 && WHOLE_NUMBER.test(span.text) && !span.raised && !span.tag?.cell,
  );
  const columns = runsOf(
    numbers.sort((one, other) => one.left - other.left),
    (_, number, [first = number]) => overlapX(first, number) > -number.style.size / 4,
  );
  return gather(columns, (column) => {
    const series = seriesIn(column.sort(byTop));
    return countsLines(series, level) ? series : [];
  });
}
