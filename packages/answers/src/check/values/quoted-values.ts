import { countBefore } from "@attache/excerpt";
import { once } from "../../maps.ts";
import { type FileText, lineAt, type Range, sectionRangeAt } from "../text/file-text.ts";
import { isFurniture } from "../text/furniture.ts";
import { type Header, headerOf } from "../text/headings.ts";
import { liveText } from "../text/markup.ts";
import { type Row, rowAt } from "../text/rows.ts";
import { conventionsAt } from "./conventions.ts";
import { readValues } from "./read-values.ts";
import type { Figure } from "./value.ts";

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

/** A passage as one text, in which a sentence runs on over its page break, and the way back to the file. */
function joinPassage({ file, passage }: Source): { text: string; offsetOf(at: number): number } {
  const starts: number[] = [];
  let text = "";
  for (const range of passage) {
    if (text !== "") text += /[.;:|]\s*$/.test(text.slice(-9)) ? "\n" : " ";
    starts.push(text.length);
    text += liveText(file, range);
  }
  function offsetOf(at: number): number {
    const part = countBefore(starts, (start) => start <= at) - 1;
    return (passage[part] as Range)[0] + at - (starts[part] as number);
  }
  return { text, offsetOf };
}

/** A quote that runs over a page break may take in the page's number. */
function isPageFurniture({ file, ranges }: Source, offset: number): boolean {
  const [start, end] = sectionRangeAt(file, offset);
  const isCrossed = ranges.some(
    ([from, to]) => from <= offset && offset < to && (from < start || to > end),
  );
  return isCrossed && isFurniture(file, file.text.slice(...lineAt(file, offset)));
}

/** The values within a quote. They are read from the file's own sentence, which has their units. */
export const quotedValues = once((source: Source) => {
  const { file, passage } = source;
  const quoted = quotedRanges(source);
  const holds = (at: number) => quoted.some(([from, to]) => from <= at && at < to);
  const { text, offsetOf } = joinPassage(source);
  function place<Value extends { range: Range }>(value: Value): Quoted<Value>[] {
    const [start, last] = [offsetOf(value.range[0]), offsetOf(value.range[1] - 1)];
    // A leading decimal point is no part of a match.
    const isQuoted = (holds(start) || holds(start + 1)) && holds(last);
    if (!isQuoted || isPageFurniture(source, start)) return [];
    return [{ ...value, range: [start, last + 1], source, cell: cellAt(file, start) }];
  }
  const { figures, dates } = readValues(text, conventionsAt(file, passage[0]?.[0] ?? 0));
  return { figures: [...figures.flatMap(place), ...dashesIn(source)], dates: dates.flatMap(place) };
});

export const quotedText = once(({ file, ranges }: Source): string =>
  ranges.map((range) => liveText(file, range)).join("\n"),
);

export const passageWords = once(({ file, passage }: Source): string =>
  passage.map((range) => liveText(file, range)).join("\n"),
);
