import { columnName } from "./columns.ts";
import { normalize } from "./normalize.ts";
import { passageWords, type Quoted } from "./quoted-values.ts";
import { scaleAt } from "./scale-at.ts";
import type { Unit } from "./units.ts";
import { type Figure, isPeriod, isRounded, type Period, tidy } from "./value.ts";

/** A number that an answer gives. */
export interface Wanted extends Unit {
  size: number;
  isNegative: boolean;
  /** Whether it may be the number of a clause. */
  mayBeLabel?: boolean;
  /** Whether a figure below zero must be given as such. Costs are often shown so, and not given so. */
  needsSign?: boolean;
}

const HOURS: Partial<Record<Period, number>> = { hour: 1, day: 24, week: 168, year: 8760 };
const MONTHS: Partial<Record<Period, number>> = { month: 1, quarter: 3, year: 12 };
const BELOW_ZERO =
  /loss|deficit|decreas|declin|\bfell\b|drop|down\b|reduc|\bless\b|negativ|outflow|used (?:in|for)|debit|withdraw|paid out|refund|credit note|discount|verlust|fehlbetrag|ruckgang|gesunken|\bsank|\bsoll\b|\bpert[ei]|baiss|recul|perdi?d|disminu|caida|\bcalo|diminu|verlie[sz]|daling|prejuizo|queda/;
/** A table in thousands never counts the first so, and may not the second. */
const PER_UNIT = /\bper\b|\bje\b|\bpar action|\bpor ac|\beps\b|%/;
const RATE = /price|\brate\b|\bratio\b/;

export function convertPeriod(size: number, from: Period, to: Period): number[] {
  return [HOURS, MONTHS].flatMap((lengths) => {
    const [own, other] = [lengths[from], lengths[to]];
    return own && other ? (size * own) / other : [];
  });
}

/** "Income (loss)" says that a loss would have brackets, and not that this is one. */
function contextOf({ source, cell }: Quoted<Figure>): string {
  const words = normalize(`${passageWords(source)} ${cell ? columnName(cell) : ""}`);
  return words.replace(/\([a-z ]+\)/g, "");
}

function namesOf({ source, cell }: Quoted<Figure>): string {
  const label = cell?.row.cells[0] ? source.file.text.slice(...cell.row.cells[0]) : "";
  return normalize(`${label} ${cell ? columnName(cell) : ""}`);
}

const statedScaleOf = (figure: Quoted<Figure>) =>
  PER_UNIT.test(namesOf(figure))
    ? undefined
    : scaleAt(figure.source.file, figure.range[0], figure.cell);

/** What a figure's table counts in, where that surely holds for the figure. */
export function sureScaleOf(figure: Quoted<Figure>): number | undefined {
  const stated = figure.cell && statedScaleOf(figure);
  return stated?.isSure && !RATE.test(namesOf(figure)) ? stated.scale : undefined;
}

/** What a figure may have to be multiplied by, to be in the scale that is asked for, if one is. */
export function factorsOf(figure: Quoted<Figure>, asked: number | undefined): number[] {
  if (figure.scale) return [figure.scale / (asked ?? 1)];
  const sure = sureScaleOf(figure);
  if (!asked) return sure ? [1, sure] : [1];
  const scales = sure ? [sure] : [statedScaleOf(figure)?.scale ?? 1, 1];
  return [...new Set(scales)].map((scale) => scale / asked);
}

function bearsSize(figure: Quoted<Figure>, wanted: Wanted): boolean {
  const { measure, sizes } = figure;
  const equals = (size: number) => tidy(size) === wanted.size;
  if (isPeriod(measure) && isPeriod(wanted.measure)) {
    const to = wanted.measure;
    return sizes.flatMap((size) => convertPeriod(size, measure, to)).some(equals);
  }
  if (measure && wanted.measure && measure !== wanted.measure) return false;
  if (isPeriod(wanted.measure) && figure.countsOther) return false;
  if (measure === "%") {
    const factors = wanted.measure ? [(figure.scale ?? 1) / (wanted.scale ?? 1)] : [1, 0.01];
    return sizes.some((size) => factors.some((factor) => equals(size * factor)));
  }
  if (wanted.measure === "%")
    return sizes.some((size) => equals(size) || (size < 1 && equals(size * 100)));
  if (!wanted.scale && !figure.scale && sizes.some(equals)) return true;
  // Looking for a caption reads the whole file, so the leading digits are compared first.
  const digitsOf = (size: number) => size / 10 ** Math.floor(Math.log10(size || 1));
  if (!sizes.some((size) => Math.abs(digitsOf(size) - digitsOf(wanted.size)) % 8.9 < 0.11))
    return false;
  // Only a change of scale excuses rounding.
  return factorsOf(figure, wanted.scale).some((factor) =>
    sizes.some(
      (size) => equals(size * factor) || (factor < 1 && isRounded(wanted.size, size * factor, 2)),
    ),
  );
}

function bearsSign(figure: Quoted<Figure>, { size, isNegative, needsSign }: Wanted): boolean {
  if (size === 0) return true;
  if (isNegative) return !!figure.sign || BELOW_ZERO.test(contextOf(figure));
  return !needsSign || !(figure.sign === "minus" || (figure.sign && figure.cell));
}

/** Whether a figure of a quote is the number of an answer, in that number's unit. */
export function bears(figure: Quoted<Figure>, wanted: Wanted): boolean {
  if (figure.role === "label" && !wanted.mayBeLabel) return false;
  if (figure.role === "loose" && figure.measure && !wanted.measure) return false;
  return bearsSize(figure, wanted) && bearsSign(figure, wanted);
}
