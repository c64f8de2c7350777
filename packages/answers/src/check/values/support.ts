import type { Doubt } from "@attache/protocol";
import { isReadByOcr } from "../quotes/evidence-of.ts";
import type { FileText } from "../text/file-text.ts";
import { blankStruck } from "../text/markup.ts";
import { bears, type Wanted } from "./bears.ts";
import { columnName, isOtherColumn } from "./columns.ts";
import { type Quoted, quotedText, quotedValues, type Source } from "./quoted-values.ts";
import { fits } from "./read-dates.ts";
import type { DateValue, Day, Figure } from "./value.ts";

type QuotedValue = Quoted<Figure> | Quoted<DateValue>;

/** The quotes of one claim, and what comes of holding the answer's values against them. */
export class Support {
  readonly doubts: Doubt[] = [];
  /** For each quote, the headings above the figures that were taken from it. */
  readonly columns = new Map<Source, Set<string>>();
  /** How many values were looked for. */
  checked = 0;
  /** The result of a formula, which an answer may give without a quote. */
  result?: number;
  readonly file: FileText;
  readonly sources: Source[];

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

  noteColumn({ source, cell }: QuotedValue): void {
    const name = cell && cell.column > 0 && columnName(cell);
    if (name) this.columns.set(source, (this.columns.get(source) ?? new Set()).add(name));
  }

  doubt(code: Doubt["code"], message: string): void {
    if (!this.doubts.some((doubt) => doubt.message === message))
      this.doubts.push({ code, message });
  }

  lacks(spelling: string): void {
    this.doubt("value_not_in_quote", `The quotes do not give ${spelling}.`);
  }

  /** Takes one of the places that give a value: if it can, one under the heading that is asked for. */
  take(spelling: string, places: QuotedValue[], asked: string): void {
    this.checked++;
    const fitting = places.find(({ cell }) => !cell || !isOtherColumn(this.file, cell, asked));
    const place = fitting ?? places[0];
    if (!place) {
      this.lacks(spelling);
      return;
    }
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
