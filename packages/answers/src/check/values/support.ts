import type { Doubt, Evidence } from "@attache/protocol";
import { entryOf } from "../../maps.ts";
import { evidenceOf, isReadByOcr } from "../quotes/evidence-of.ts";
import type { FileText } from "../text/file-text.ts";
import { blankStruck } from "../text/markup.ts";
import { bears, sureScaleOf, type Wanted } from "./bears.ts";
import { columnName, isOtherColumn, yearsOf } from "./columns.ts";
import { betterRow } from "./other-row.ts";
import { type Quoted, quotedText, quotedValues, type Source } from "./quoted-values.ts";
import { fits } from "./read-dates.ts";
import type { DateValue, Day, Figure } from "./value.ts";
import { yearsFor } from "./years-for.ts";

type QuotedValue = Quoted<Figure> | Quoted<DateValue>;

/** What may tell the right place of a value from others. */
interface Naming {
  /** The words that may name its column or its row. */
  asked: string;
  /** The text that it is part of, which may copy the file's spelling and name the row itself. */
  written?: string;
}

const spellingOf = ({ source, range }: QuotedValue): string => source.file.text.slice(...range);

/** The quotes of one claim, and what comes of holding the answer's values against them. */
export class Support {
  readonly doubts: Doubt[] = [];

  /** How many values were looked for. */
  checked = 0;
  /** The result of a formula, which an answer may give without a quote. */
  result?: number;
  readonly file: FileText;
  readonly sources: Source[];
  /** Whether the question is about one value, so that its words may name that value's row. */
  isOneValue = false;
  readonly #columns = new Map<Source, Set<string>>();
  readonly #scales = new Map<Source, number>();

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

  get figures(): Quoted<Figure>[] {
    return this.sources.flatMap((source) => quotedValues(source).figures);
  }

  figuresFor(wanted: Wanted): Quoted<Figure>[] {
    return this.figures.filter((figure) => bears(figure, wanted));
  }

  datesFor(wanted: Day): Quoted<DateValue>[] {
    const withYears = (day: Day, offset: number): Day[] =>
      day.year === undefined && day.day !== undefined && wanted.year !== undefined
        ? yearsFor(this.file, offset, day).map((year) => ({ ...day, year }))
        : [day];
    return this.sources
      .flatMap((source) => quotedValues(source).dates)
      .map((date) => ({ ...date, days: date.days.flatMap((day) => withYears(day, date.range[0])) }))
      .filter(({ days }) => days.some((day) => fits(wanted, day)));
  }

  /** Asked for a year, an answer may give that of a quoted figure's column. */
  isHeadingYear(year: number): boolean {
    return this.figures.some(({ cell }) => cell && yearsOf(this.file, cell).includes(year));
  }

  /** With the headings above the figures that were taken from it, and the scale that they lack. */
  evidenceOf(source: Source): Evidence {
    const column = [...(this.#columns.get(source) ?? [])].join("; ");
    const scale = this.#scales.get(source);
    return { ...evidenceOf(source), ...(column && { column }), ...(scale && { scale }) };
  }

  /** For a figure that is given as it is printed. */
  noteScale(figure: Quoted<Figure>): void {
    const scale = !figure.scale && figure.measure !== "%" && sureScaleOf(figure);
    if (scale) this.#scales.set(figure.source, scale);
  }

  noteColumn({ source, cell }: QuotedValue): void {
    const name = cell && cell.column > 0 && columnName(cell);
    if (name) entryOf(this.#columns, source, () => new Set()).add(name);
  }

  doubt(doubt: Doubt | undefined): void {
    if (doubt && !this.doubts.some(({ message }) => message === doubt.message))
      this.doubts.push(doubt);
  }

  expect(spelling: string, isGiven: boolean): void {
    this.checked++;
    if (!isGiven)
      this.doubt({ code: "value_not_in_quote", message: `The quotes do not give ${spelling}.` });
  }

  /** Takes one of the places that give a value: if it can, one that leaves no doubt. */
  take<Place extends QuotedValue>(spelling: string, places: Place[], naming: Naming) {
    const sound = places.find((place) => !this.#faultOf(spelling, place, naming));
    const inColumn = ({ cell }: Place) => !cell || !isOtherColumn(this.file, cell, naming.asked);
    const place = sound ?? places.find(inColumn) ?? places[0];
    this.expect(spelling, !!place);
    if (place) this.noteColumn(place);
    if (place && !sound) this.doubt(this.#faultOf(spelling, place, naming));
    return place;
  }

  #faultOf(spelling: string, place: QuotedValue, { asked, written = "" }: Naming) {
    if (place.cell && isOtherColumn(this.file, place.cell, asked))
      return otherColumn(spelling, place);
    const row = betterRow(place, this.sources, `${asked} ${written}`, this.isOneValue);
    const message = `${spelling} stands in another row than "${row}", which the question names.`;
    if (row) return { code: "other_row" as const, message };
    return written.includes(spellingOf(place)) ? undefined : ambiguity(place);
  }
}

export function otherColumn(spelling: string, { cell }: QuotedValue): Doubt {
  const name = cell && columnName(cell);
  const where = name ? `under "${name}"` : "in another row";
  const message = `${spelling} stands ${where}, which is not what the question names.`;
  return { code: "other_column", message };
}

/** For a value whose file does not show how it is to be read. */
export function ambiguity(place: QuotedValue): Doubt | undefined {
  const readings =
    "sizes" in place
      ? place.sizes
      : place.days.map(({ year, month, day }) =>
          [year, month, day]
            .flatMap((part) => (part ? String(part).padStart(2, "0") : []))
            .join("-"),
        );
  const message = `"${spellingOf(place)}" may be ${readings.join(" or ")}, and the file does not show which.`;
  return readings.length > 1 ? { code: "ambiguous_value", message } : undefined;
}
