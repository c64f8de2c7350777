import type { CellGrid } from "../areas.ts";
import { type Box, centreX, centreY, overlapX, widthOf } from "../box.ts";
import { count } from "../sequences.ts";
import type { Line } from "../text/lines.ts";
import { valuesIn } from "./group-records.ts";
import { reachOf, type Strip } from "./to-strips.ts";

const MOST_HEADER_LINES = 8;
const YEAR = /^(?:19|20)\d\d\b/;

export function ruleBetween(upper: Box, lower: Box, rules: Box[]): Box[] {
  return rules.filter((rule) => rule.top > centreY(upper) && rule.top < centreY(lower));
}

/** How many baselines the header has: those above the first full rule, or the first figures. */
export function headerLength(strips: Strip[], rules: Box[], table: Box): number {
  const isData = (strip: Strip): boolean =>
    strip.cells[0] !== undefined &&
    valuesIn(strip) > count(strip.cells, (cell) => cell && YEAR.test(cell.text));
  const firstData = strips.findIndex(isData);
  const limit = Math.min(firstData < 0 ? strips.length - 1 : firstData, MOST_HEADER_LINES);
  for (let index = 1; index <= limit; index++) {
    const between = ruleBetween(strips[index - 1] as Strip, strips[index] as Strip, rules);
    if (between.some((rule) => overlapX(rule, table) > 0.9 * widthOf(table))) return index;
  }
  if (firstData < 0 || firstData > MOST_HEADER_LINES) return 1;
  // Labels of sections stand between the header and the first figures.
  return strips.slice(0, firstData).findLastIndex(({ cells }) => cells.slice(1).some(Boolean)) + 1;
}

/** Stacks each column's header lines into one cell, under the headers that span columns. */
export function groupHeader(strips: Strip[], edges: number[], rules: Box[]): CellGrid {
  const rows: CellGrid = [];
  const depths = Array.from({ length: edges.length + 1 }, () => 0);
  strips.forEach((strip, index) => {
    const below = strips[index + 1];
    const underlines = below ? ruleBetween(strip, below, rules) : [];
    for (const line of strip.cells.filter((cell) => cell !== undefined)) {
      const isOver = (rule: Box, cell: Line | undefined): boolean =>
        cell !== undefined && rule.left < centreX(cell) && rule.right > centreX(cell);
      const underline = underlines.find(
        (rule) => isOver(rule, line) && count(strip.cells, (cell) => isOver(rule, cell)) === 1,
      );
      const [first, last] = reachOf(
        underline
          ? {
              ...line,
              left: underline.left + line.style.size,
              right: underline.right - line.style.size,
            }
          : line,
        edges,
      );
      const depth = Math.max(...depths.slice(first, last + 1), 0);
      const wrapsSpanning = last > first && rows[depth - 1]?.[first]?.at(-1);
      const joinsAbove =
        wrapsSpanning &&
        ruleBetween(wrapsSpanning, line, rules).length === 0 &&
        line.top - wrapsSpanning.bottom < 0.4 * line.style.size;
      const row = joinsAbove ? depth - 1 : depth;
      rows[row] ??= depths.map(() => []);
      rows[row][first]?.push(line);
      if (last > first) depths.fill(row + 1, first, last + 1);
    }
  });
  return rows;
}
