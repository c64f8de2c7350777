import { entryOf, once } from "../../maps.ts";
import { type FileText, ownFileAt, sectionRangeAt } from "../text/file-text.ts";
import { yearsIn } from "../text/headings.ts";
import { conventionsAt } from "./conventions.ts";
import { readValues } from "./read-values.ts";
import type { Day } from "./value.ts";

const HEAD = 2000;

const timeOf = ({ year = 0, month, day = 15 }: Day): number => Date.UTC(year, month - 1, day);

const knownIn = once((_file: FileText) => new Map<number, { years: number[]; times: number[] }>());

/**
 * The years that a date without one may be of, as on a bank statement. Of those at the head of its
 * page and of its file, they put it nearest to the period between the whole dates there.
 */
export function yearsFor(file: FileText, offset: number, day: Day): number[] {
  const { years, times } = entryOf(knownIn(file), sectionRangeAt(file, offset)[0], (page) => {
    const [first, last] = ownFileAt(file, offset);
    const headAt = (start: number) => file.text.slice(start, Math.min(start + HEAD, last));
    const heads = `${headAt(first)}\n${headAt(page)}`;
    const days = readValues(heads, conventionsAt(file, page)).dates.flatMap(({ days }) => days);
    const whole = days.filter(({ year = 0 }) => year >= 1000);
    return { years: [...new Set(yearsIn(heads))], times: whole.map(timeOf) };
  });
  const distances = years.map((year) => {
    const time = timeOf({ ...day, year });
    return times[0] ? Math.max(0, Math.min(...times) - time, time - Math.max(...times)) : 0;
  });
  return years.filter((_year, at) => distances[at] === Math.min(...distances));
}
