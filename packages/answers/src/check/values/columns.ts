import { termsOf } from "@attache/excerpt";
import { once } from "../../maps.ts";
import type { FileText } from "../text/file-text.ts";
import { type Header, headingText, yearsIn } from "../text/headings.ts";
import { liveText } from "../text/markup.ts";
import { normalize } from "./normalize.ts";
import type { CellPlace } from "./quoted-values.ts";

const CHANGE =
  /chang|increas|decreas|grow|grew|r[io]se|f[ae]ll|differ|varia|verander|wachs|anstieg|evolu|wijzig|%/;
const YEAR_ALONE = /^\s*(?:fiscal(?: year)? |year |fy ?)?(?:19|20)\d\d\s*$/i;
/** Years are compared apart, and a unit or a note in brackets is no part of a name. */
const NOT_THE_NAME = /\([^()]*\)|(?:\b(?:FY|CY) ?\d\d|(?:19|20)\d\d)(?!\d)/gi;

const MONTH =
  /\b(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|(?:t?em|o)ber)\b/gi;
const QUARTERS = ["fi|1s", "se|2n", "th|3r", "fo|4t"].map(
  (start) => new RegExp(`\\b(?:${start})\\w+ quarter`, "gi"),
);

/** "February" is "Feb", and "the second quarter" is "Q2". */
function namingTerms(text: string): number[] {
  let short = text.replace(MONTH, "$1");
  for (const [at, quarter] of QUARTERS.entries()) short = short.replace(quarter, `Q${at + 1}`);
  return termsOf(short);
}

export const columnName = ({ header, column }: CellPlace): string =>
  headingText(header?.columns[column]);

/** For each column: its years, and the words of each of its headings that not all the others have. */
const marksOf = once(({ columns }: Header) => {
  const terms = columns.map((headings) =>
    headings.map((heading) => namingTerms(heading.replace(NOT_THE_NAME, " "))),
  );
  const isShared = (term: number, level: number) =>
    terms.slice(1).every((other) => other[level]?.includes(term));
  return terms.map((headings, column) => ({
    years: yearsIn(headingText(columns[column])),
    names: headings.map((words, level) => words.filter((term) => !isShared(term, level))),
  }));
});

function labelOf(file: FileText, { row, column }: CellPlace): string {
  return column > 0 && row.cells[0] ? liveText(file, row.cells[0]) : "";
}

/** The years of a figure's column, or of its row where the years run downwards. */
export function yearsOf(file: FileText, place: CellPlace): number[] {
  const above = (place.header && marksOf(place.header)[place.column]?.years) ?? [];
  const label = labelOf(file, place);
  return above.length === 0 && YEAR_ALONE.test(label) ? yearsIn(label) : above;
}

/** Whether a question names another column than that of a figure. */
export function isOtherColumn(file: FileText, place: CellPlace, question: string): boolean {
  const { header, row, column } = place;
  if (column === 0) return false;
  const label = labelOf(file, place);
  // "Notes due 2025" names a row.
  const ofRow = YEAR_ALONE.test(label) ? [] : yearsIn(label);
  const asked = yearsIn(question).filter((year) => !ofRow.includes(year));
  const own = yearsOf(file, place);
  if (asked.length > 0 && own.length > 0 && !own.some((year) => asked.includes(year))) return true;
  if (!header) return false;
  if (CHANGE.test(normalize(columnName(place))) && CHANGE.test(normalize(question))) return false;
  const words = new Set(namingTerms(question));
  const inLabel = termsOf(label);
  const named = marksOf(header).map(({ years, names }) => [
    ...years.filter((year) => asked.includes(year)),
    ...names
      .filter((name) => name.every((term) => words.has(term)))
      .flat()
      .filter((term) => !inLabel.includes(term)),
  ]);
  const ours = named[column] ?? [];
  const isNumberLike = (at: number) =>
    /^[^\p{L}]*\d|\d[^\p{L}]*$|^\W*[—–-]\W*$/u.test(file.text.slice(...(row.cells[at] ?? [0, 0])));
  const isDateLike = (at: number) =>
    /\d[-/.]\d\d?[-/.]\d|\p{L}{3}.* \d{4}\s*$/u.test(file.text.slice(...(row.cells[at] ?? [0, 0])));
  return named.some(
    (theirs, at) =>
      at > 0 &&
      isNumberLike(at) &&
      isDateLike(at) === isDateLike(column) &&
      ours.every((mark) => theirs.includes(mark)) &&
      theirs.some((mark) => !ours.includes(mark)),
  );
}
