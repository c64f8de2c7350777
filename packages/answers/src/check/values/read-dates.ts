import type { Range } from "../text/file-text.ts";
import type { Conventions } from "./conventions.ts";
import type { DateValue, Day, Figure } from "./value.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Count = Pick<Figure, "range" | "sizes">;
type Order = Conventions["isDayFirst"];

const YEAR_FIRST =
  /(?<![\d.,/-])(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)(?![.,]?\d)| ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일])?)/g;
const YEAR_LAST = /(?<![\d.,/-])(\d\d?)([-/.]) ?(\d\d?)\2(?: ?(\d{4})|(\d\d))(?![.,]?\d)/g;
/** `05.01.`, `01/05` and `20240105`, which may be other things. */
const PERHAPS = /(?<![\d.,/-])(?:(\d\d?)([/.-])(\d\d?)|((?:19|20)\d\d)(\d\d)(\d\d))(?![.,/-]?\d)/g;
const ENDING = String.raw`\s*(?:s ?t|n ?d|r ?d|t ?h|er|ste|de|[eo°])?[\s).]*`;
const DAY_TO_MONTH = new RegExp(
  String.raw`^${ENDING}(?:(?:day of the month of|day of|day in|of|jour d[eu]|jour du mois de|tag des|dias? d(?:el|o) mes de|de|di|del mese di|van)\s+|[/-]\s*)?$`,
);
const MONTH_TO_DAY = /^\.?[\s/-]*(?:the\s+)?$/;
const TO_YEAR = new RegExp(
  String.raw`^${ENDING}[\s,/'-]*(?:(?:day of|of|in the year|de|del|del ano(?: de)?|do ano de|de l'an|dell'anno)\s+)?$`,
);

function isReal({ year = 2000, month, day = 1 }: Day): boolean {
  return month >= 1 && month <= 12 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
}

/** Whether a date, as far as it goes, is another. */
export function fits(part: Day, whole: Day): boolean {
  const century = Math.min(part.year ?? 0, whole.year ?? 0) < 100 ? 100 : Number.POSITIVE_INFINITY;
  const sameYear =
    part.year === undefined || part.year % century === (whole.year ?? Number.NaN) % century;
  return (
    sameYear && part.month === whole.month && (part.day === undefined || part.day === whole.day)
  );
}

function eitherOrder(first: number, second: number, isDayFirst: Order, year?: number): Day[] {
  const days = [
    { year, month: second, day: first },
    { year, month: first, day: second },
  ].filter(isReal);
  const order = days.length > 1 && (first === second || isDayFirst());
  return days.length < 2 || order === undefined ? days : days.slice(order ? 0 : 1, order ? 1 : 2);
}

/** The dates in digits of a normalized text. */
export function readNumericDates(text: string, { isDayFirst }: Conventions): DateValue[] {
  const dates: DateValue[] = [];
  function add({ 0: { length }, index }: RegExpExecArray, days: Day[], isLoose = false): void {
    if (days.length > 0) dates.push({ range: [index, index + length], days, isLoose });
  }
  for (const found of text.matchAll(YEAR_FIRST)) {
    const day = found[4] ?? found[6];
    const date = { year: Number(found[1]), month: Number(found[3] ?? found[5]) };
    add(found, [day ? { ...date, day: Number(day) } : date].filter(isReal));
  }
  const orderOf = (mark?: string): Order => (mark === "." ? () => true : isDayFirst);
  for (const found of text.matchAll(YEAR_LAST)) {
    const [, first = "", mark, second = "", long, short] = found;
    const days = eitherOrder(Number(first), Number(second), orderOf(mark), Number(long ?? short));
    const mayBeClause = mark === "." && !long && first.length + second.length < 4;
    add(found, days, mayBeClause);
  }
  for (const found of text.matchAll(PERHAPS)) {
    const [, first, mark, second, year, month, day] = found;
    const whole = { year: Number(year), month: Number(month), day: Number(day) };
    if (year) add(found, [whole].filter(isReal), true);
    else if (mark !== "." || text[found.index + found[0].length] === ".")
      add(found, eitherOrder(Number(first), Number(second), orderOf(mark)), true);
  }
  return dates;
}

/** The dates that name their month, put together from the numbers on each side of the name. */
export function readNamedDates(
  original: string,
  text: string,
  counts: Count[],
  { months }: Vocabulary,
): DateValue[] {
  const dates: DateValue[] = [];
  const isDay = (count?: Count): count is Count => {
    const [size = 0] = count?.sizes ?? [];
    return Number.isInteger(size) && size >= 1 && size <= 31;
  };
  const between = (end: number, pattern: RegExp, start: number) =>
    end <= start && start - end < 40 && pattern.test(text.slice(end, start));
  let next = 0;
  for (const { 0: word, index } of text.matchAll(/\p{L}{3,}/gu)) {
    const month = months.get(word);
    if (!month) continue;
    const range: Range = [index, index + word.length];
    while ((counts[next]?.range[0] ?? range[1]) < range[1]) next++;
    const before = counts
      .slice(Math.max(0, next - 2), next)
      .findLast((count) => count.range[1] <= index);
    let after = counts[next];
    const isTaken = !!before && before.range[0] < (dates.at(-1)?.range[1] ?? 0);
    const leads = !isTaken && isDay(before) && between(before.range[1], DAY_TO_MONTH, index);
    const follows = isDay(after) && between(range[1], MONTH_TO_DAY, after.range[0]);
    const yearFollows =
      (counts[next + 1]?.sizes[0] ?? 0) > 1000 &&
      between(after?.range[1] ?? 0, TO_YEAR, counts[next + 1]?.range[0] ?? 0);
    const date: Day = { month };
    if (follows && after && (!leads || yearFollows)) {
      [date.day, range[1]] = [after.sizes[0], after.range[1]];
      after = counts[next + 1];
    } else if (leads) [date.day, range[0]] = [before.sizes[0], before.range[0]];
    if (after && between(range[1], TO_YEAR, after.range[0])) {
      const [year = 0] = after.sizes;
      const tail = text.slice(range[1], after.range[1] + 2);
      const isShort =
        date.day !== undefined && /^(?:[/-]|,? ?')\d\d(?![.,]?\d)|^ \d\d(?:$| \||\.$)/.test(tail);
      if (isShort || (Number.isInteger(year) && year >= 1000 && year < 2200))
        [date.year, range[1]] = [year, after.range[1]];
    }
    if ((date.day === undefined && date.year === undefined) || !isReal(date)) continue;
    // "5 may" and "3 set" are seldom dates.
    const isLoose = date.year === undefined && word.length <= 3 && original[index] === word[0];
    dates.push({ range, days: [date], isLoose });
  }
  return dates;
}
