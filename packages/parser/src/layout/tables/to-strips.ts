import { count, gather, runsOf } from "../../sequences.ts";
import { type Box, centreX } from "../box.ts";
import { cutSpan } from "../text/cut-span.ts";
import { isAmount, isCurrency, isFigure, isFigureSuffix, isValue } from "../text/figures.ts";
import { type Line, lineOf, mergeLines, type Row, rowOf } from "../text/lines.ts";
import { isListMarker } from "../text/text-kinds.ts";
import { slotOf } from "./find-column-edges.ts";

/** One baseline of a table, with its text sorted into columns. */
export interface Strip extends Box {
  cells: (Line | undefined)[];
  size: number;
  /** How many of the cells after the first hold a value. */
  values: number;
}

/** In font sizes: wider than a usual space. */
const NARROWEST_GAP = 0.4;

/** The first and the last column that a line reaches into. */
export function reachOf(line: Line, edges: readonly number[]): { first: number; last: number } {
  const inset = Math.min(line.style.size / 2, (line.right - line.left) / 2);
  return { first: slotOf(line.left + inset, edges), last: slotOf(line.right - inset, edges) };
}

export function spansColumns(line: Line, edges: readonly number[]): boolean {
  const { first, last } = reachOf(line, edges);
  return first !== last;
}

/** A full cell may stand only a space from the next, which then starts where its column does in most rows. */
export function partFullCells(rows: Row[]): Row[] {
  const isColumnStart = (x: number): boolean =>
    count(rows, ({ lines }) => lines.some(({ left }) => Math.abs(left - x) < 0.5)) >
    Math.max(2, rows.length / 2);
  const part = (line: Line): Line[] => {
    if (line.spans.length === 1 || line.isValue) return [line];
    const runs = runsOf(
      line.spans,
      (previous, span) =>
        span.left - previous.right < NARROWEST_GAP * line.style.size ||
        isListMarker(previous.text) ||
        !isColumnStart(span.left),
    );
    return runs.length === 1 ? [line] : runs.map(lineOf);
  };
  return rows.map((row) => (row.lines.length > 1 ? rowOf(gather(row.lines, part)) : row));
}

/** Figures that run across columns are several cells; words that do are one that spans them. */
export function toStrip(row: Row, edges: readonly number[]): Strip {
  const cells: Strip["cells"] = new Array(edges.length + 1).fill(undefined);
  const put = (line: Line, column: number): void => {
    const earlier = cells[column];
    cells[column] = earlier ? mergeLines([earlier, line]) : line;
  };
  for (const line of row.lines) {
    const { first, last } = reachOf(line, edges);
    const words = first === last ? [] : wordsOf(line);
    if (words.length === 1 && line.isValue) put(line, columnOfNumber(line, edges));
    else if (!endsInFigures(words, last - first, row)) {
      put(line, first > 0 && last > first && cells[first] ? first + 1 : first);
    } else {
      for (const span of line.spans.flatMap((whole) => cutSpan(whole, edges))) {
        put(lineOf([span]), slotOf(centreX(span), edges));
      }
    }
  }
  return stripOf(row, cells);
}

export function stripOf({ left, top, right, bottom, size }: Row, cells: Strip["cells"]): Strip {
  const values = count(cells, (cell, column) => column > 0 && cell?.isValue);
  return { left, top, right, bottom, size, cells, values };
}

const isAffix = (text: string): boolean => isCurrency(text) || isFigureSuffix(text);

const wordsOf = (line: Line): string[] => line.text.split(" ").filter((word) => !isAffix(word));

/** A header may end in numbers too, as "Level 1" and "June 30," do, but has no figures beside it. */
function endsInFigures(words: string[], columns: number, row: Row): boolean {
  if (words.length < 2 || !words.slice(-columns).every(isValue)) return false;
  return words.every(isValue) || words.some(isAmount) || row.lines.some(isFigure);
}

/** A currency sign may stand far from its number, and says nothing of the column. */
function columnOfNumber(line: Line, edges: readonly number[]): number {
  return slotOf(centreX(line.spans.find((span) => !isAffix(span.text)) ?? line), edges);
}
