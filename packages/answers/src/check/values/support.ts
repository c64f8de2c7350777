import type { Doubt } from "@attache/protocol";
import { isReadByOcr } from "../quotes/evidence-of.ts";
import type { FileText } from "../text/file-text.ts";
import { blankStruck } from "../text/markup.ts";
import { bears, type Wanted } from "./bears.ts";
import { columnName, isOtherColumn, yearsOf } from "./columns.ts";
import { type Quoted, quotedText, quotedValues, type Source } from "./quoted-values.ts";
import { fits } from "./read-dates.ts";
import type { DateValue, Day, Figure } from "./value.ts";

type QuotedValue = Quoted<Figure> | Quoted<DateValue>;

/** The quotes of one claim, and what comes of holding the answer's values against them. */
export class Support {
  readonly doubts: Doubt[] = [];

  /** How many values were looked for. */
  checked = 0;
  /** The result of a formula, which an answer may give without a quote. */
  result?: number;
  readonly file: FileText;
  readonly sources: Source[];
  readonly #columns = new Map<Source, Set<string>>();

  constructor(file: FileText, sources: Source[]) {
    this.file = file;
    this.sources = sources;
  }

  /** The quoted words. Of a scan also as the model gave them, with their accents. */
  get text(): string {
    const spellingsOf = (source: Source) =>
      isReadByOcr(this.file, source.ranges[0]?.[0] ?? 0)
        ? [quotedText(source), blankStruck(source.quote)]
        : quotedText(source);
    return this.sources.flatMap(spellingsOf).join("\n");
  }

  figuresFor(wanted: Wanted): Quoted<Figure>[] {
    return this.sources.flatMap((source) =>
      quotedValues(source).figures.filter((figure) => bears(figure, wanted)),
    );
  }

  /** A date without its year, as on a bank statement, may be of any year that the file names. */
  datesFor(wanted: Day): Quoted<DateValue>[] {
    const isIt = (day: Day) =>
      fits(wanted, day) ||
      (day.year === undefined &&
        day.day !== undefined &&
        fits(day, wanted) &&
        this.file.text.includes(String(wanted.year)));
    return this.sources.flatMap((source) =>
      quotedValues(source).dates.filter(({ days }) => days.some(isIt)),
    );
  }

  /** Asked for a year, an answer may give that of a quoted figure's column. */
  isHeadingYear(year: number): boolean {
    const cells = this.sources.flatMap((source) =>
      quotedValues(source).figures.flatMap(({ cell }) => cell ?? []),
    );
    return cells.some((cell) => yearsOf(this.file, cell).includes(year));
  }

  /** The headings above the figures that were taken from a quote. */
  columnOf(source: Source): string {
    return [...(this.#columns.get(source) ?? [])].join("; ");
  }

  noteColumn({ source, cell }: QuotedValue): void {
    const name = cell && cell.column > 0 && columnName(cell);
    if (name) this.#columns.set(source, (this.#columns.get(source) ?? new Set()).add(name));
  }

  doubt(code: Doubt["code"], message: string): void {
    if (!this.doubts.some((doubt) => doubt.message === message))
      this.doubts.push({ code, message });
  }

  expect(spelling: string, isGiven: boolean): void {
    this.checked++;
    if (!isGiven) this.doubt("value_not_in_quote", `The quotes do not give ${spelling}.`);
  }

  /** Takes one of the places that give a value: if it can, one under the heading that is asked for. */
  take(spelling: string, places: QuotedValue[], asked: string): void {
    const fitting = places.find(({ cell }) => !cell || !isOtherColumn(this.file, cell, asked));
    const place = fitting ?? places[0];
    this.expect(spelling, !!place);
    if (!place) return;
    this.noteColumn(place);
    if (!fitting) this.doubtColumn(spelling, place);
  }

  doubtColumn(spelling: string, { cell }: QuotedValue): void {
    const name = cell && columnName(cell);
    const where = name ? `under "${name}"` : "in another row";
    this.doubt(
      "other_column",
      `${spelling} stands ${where}, which is not what the question names.`,
    );
  }
}
