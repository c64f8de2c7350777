import { type FileText, once, type Range } from "../text/file-text.ts";
import { type Header, headerOf } from "../text/headings.ts";
import { liveText } from "../text/markup.ts";
import { type Row, rowAt } from "../text/rows.ts";
import { conventionsAt } from "./conventions.ts";
import { readValues } from "./read-values.ts";
import type { DateValue, Figure } from "./value.ts";

/** A quote that was found. */
export interface Source {
  file: FileText;
  quote: string;
  ranges: Range[];
  /** The whole sentences or rows. */
  passage: Range[];
}

export interface CellPlace {
  row: Row;
  header?: Header;
  column: number;
}

export type Quoted<Value> = Value & { source: Source; cell?: CellPlace };

const DASH_CELL = /^[\s\p{Sc}]*(?:[—–−-]{1,2}|nil)[\s%]*$/iu;
const QUOTED_DASH = /(?:^|[\s|\p{Sc}])(?:[—–−-]{1,2}|nil)(?=$|[\s|%])/iu;

function cellAt(file: FileText, offset: number): CellPlace | undefined {
  const row = rowAt(file, offset);
  const column = row?.cells.findIndex(([start, end]) => start <= offset && offset < end) ?? -1;
  return row && column >= 0 ? { row, header: headerOf(file, row), column } : undefined;
}

/** A quote of one cell stands for each equal cell of its row, so `13%` may be any year's. */
function quotedRanges({ file, ranges }: Source): Range[] {
  const textOf = (cell: Range) => file.text.slice(...cell).replace(/[\s\p{Sc}]/gu, "");
  return ranges.flatMap((range) => {
    const last = cellAt(file, range[1] - 1);
    const cell = last?.row.cells[last.column];
    const isOneFigure = cell && ranges.length <= 2 && (last.column <= 1 || range[0] >= cell[0]);
    return isOneFigure
      ? [range, ...last.row.cells.filter((each) => each !== cell && textOf(each) === textOf(cell))]
      : [range];
  });
}

function dashesIn(source: Source): Quoted<Figure>[] {
  const { file, quote, ranges } = source;
  if (!QUOTED_DASH.test(quote)) return [];
  return ranges.flatMap(([start]) =>
    (rowAt(file, start)?.cells ?? [])
      .filter((cell) => DASH_CELL.test(file.text.slice(...cell)))
      .map((range) => ({ range, sizes: [0], source, cell: cellAt(file, range[0]) })),
  );
}

/** The values within a quote. They are read from the file's own sentence, which has their units. */
export const quotedValues = once((source: Source) => {
  const { file, passage } = source;
  const quoted = quotedRanges(source);
  const figures = dashesIn(source);
  const dates: Quoted<DateValue>[] = [];
  for (const [offset, end] of passage) {
    function place<Value extends { range: Range }>(value: Value): Quoted<Value>[] {
      const range: Range = [offset + value.range[0], offset + value.range[1]];
      const holds = (at: number) => quoted.some(([from, to]) => from <= at && at < to);
      // A leading decimal point is no part of a match.
      const isQuoted = (holds(range[0]) || holds(range[0] + 1)) && holds(range[1] - 1);
      return isQuoted ? [{ ...value, range, source, cell: cellAt(file, range[0]) }] : [];
    }
    const values = readValues(liveText(file, [offset, end]), conventionsAt(file, offset));
    figures.push(...values.figures.flatMap(place));
    dates.push(...values.dates.flatMap(place));
  }
  return { figures, dates };
});

export const quotedText = once(({ file, ranges }: Source): string =>
  ranges.map((range) => liveText(file, range)).join("\n"),
);

export const passageWords = once(({ file, passage }: Source): string =>
  passage.map((range) => liveText(file, range)).join("\n"),
);
