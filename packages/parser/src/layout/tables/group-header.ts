import { count, firstIndex, flatten } from "../../sequences.ts";
import type { CellGrid } from "../areas.ts";
import { type Box, centreX, centreY } from "../box.ts";
import type { Rule } from "../page-content.ts";
import { amountsIn, isFigure } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";
import { groupRecords } from "./group-records.ts";
import { crossesTable } from "./join-rules.ts";
import { reachOf, type Strip } from "./to-strips.ts";
import type { Habits } from "./wrap-evidence.ts";

/** Figures that start further down have rows of words above them, not a taller header. */
const MOST_HEADER_LINES = 8;
/** In font sizes: the lines of one header stand closer than two levels of headers do. */
const TALLEST_LEADING = 0.4;

/** Of level rules, given from the top down. */
export function ruleBetween(upper: Box, lower: Box, rules: Rule[]): Rule[] {
  const top = centreY(upper);
  const bottom = centreY(lower);
  return rules.slice(
    firstIndex(rules, (rule) => rule.top > top),
    firstIndex(rules, (rule) => rule.top >= bottom),
  );
}

/** A row whose label stands further down, beside the middle of its group. */
function isUnlabelledRow(cells: Strip["cells"]): boolean {
  return (
    amountsIn(cells) > (cells.length > 3 ? 1 : 0) && cells.some((cell) => cell?.isValue === false)
  );
}

/** How many baselines the header has: those above the first full rule, or the first figures. */
export function headerLength(strips: Strip[], rules: Box[], table: Box, habits: Habits): number {
  const isData = ({ cells, top }: Strip, at: number): boolean => {
    const above = strips[at - 1];
    // The names of groups may take the first column, and leave the rows' labels the second.
    const stubs = amountsIn(cells) > 0 ? 2 : 1;
    const isBesideLabel = above && above.bottom > top && !above.cells.slice(stubs).some(Boolean);
    // A unit such as `$000` may stand under a whole header too.
    const isUnderHeader =
      above?.cells.every((cell) => cell && !cell.isValue) &&
      cells.some((cell) => isFigure(cell) && /\d[.,]\d\d$/.test(cell?.text ?? ""));
    const hasLabel = cells[0] || isBesideLabel || isUnderHeader;
    return hasLabel ? cells.slice(1).some(isFigure) : isUnlabelledRow(cells);
  };
  const firstData = strips.findIndex(isData);
  const limit = Math.min(firstData < 0 ? strips.length - 1 : firstData, MOST_HEADER_LINES);
  for (let index = 1; index <= limit; index++) {
    const between = ruleBetween(strips[index - 1] as Strip, strips[index] as Strip, rules);
    if (!between.some((rule) => crossesTable(rule, table))) continue;
    // A stripe may hold the first section's label too.
    const [last, before] = [strips[index - 1]?.cells ?? [], strips[index - 2]?.cells ?? []];
    const isLabel =
      !last.slice(1).some(Boolean) &&
      before.some((cell) => cell?.style.bold) &&
      !last[0]?.style.bold;
    return isLabel && between.every((rule) => rule.isShade) ? index - 1 : index;
  }
  if (firstData < 0 || firstData > MOST_HEADER_LINES) return 1;
  if (firstData === 0) return 0;
  const [head, next] = strips as [Strip, Strip];
  const opensBody = next.cells[0] && next.cells[1] && !next.cells.some((cell) => cell?.style.bold);
  if (
    opensBody &&
    amountsIn(strips.at(-1)?.cells ?? []) > 0 &&
    head.cells.every((cell) => cell?.style.bold)
  )
    return 1;
  // The first row's wrapped cells, and labels of sections, stand between the header and its figures.
  const records = flatten(groupRecords([strips.slice(0, firstData + MOST_HEADER_LINES)], habits));
  const [opening] = records.find((record) => record.includes(strips[firstData] as Strip)) ?? [];
  const isOverValues = ({ cells }: Strip): boolean =>
    cells.some((cell, at) => cell && at > 0 && habits.columns[at]?.holdsValues);
  const start = strips.indexOf(opening as Strip);
  const end = start === 0 && strips.slice(0, firstData).some(isOverValues) ? firstData : start;
  return strips.slice(0, end).findLastIndex(({ cells }) => cells.slice(1).some(Boolean)) + 1;
}

/** Stacks each column's header lines into one cell, under the headers that span columns. */
export function groupHeader(strips: Strip[], edges: number[], rules: Box[]): CellGrid {
  const rows: CellGrid = [];
  const depths = Array.from({ length: edges.length + 1 }, () => 0);
  strips.forEach((strip, index) => {
    const below = strips[index + 1];
    const underlines = below ? ruleBetween(strip, below, rules) : [];
    /** The first column that no header of this baseline has taken. */
    let free = 0;
    for (const line of strip.cells.filter((cell) => cell !== undefined)) {
      const isOver = (rule: Box, cell: Line | undefined): boolean =>
        cell !== undefined && rule.left < centreX(cell) && rule.right > centreX(cell);
      const underline = underlines.find(
        (rule) => isOver(rule, line) && count(strip.cells, (cell) => isOver(rule, cell)) === 1,
      );
      const { first: start, last } = reachOf(
        underline
          ? {
              ...line,
              left: underline.left + line.style.size,
              right: underline.right - line.style.size,
            }
          : line,
        edges,
      );
      // A long header over the figures may reach back over the labels.
      const skipsStub =
        start === 0 &&
        last > 1 &&
        centreX(line) > (edges[0] ?? 0) &&
        strips.some(({ left }) => left < line.left - 4 * line.style.size);
      const first = Math.min(Math.max(skipsStub ? 1 : start, free), last);
      free = first + 1;
      const depth = Math.max(...depths.slice(first, last + 1), 0);
      const wrapsSpanning = last > first && rows[depth - 1]?.[first]?.at(-1);
      const joinsAbove =
        wrapsSpanning &&
        ruleBetween(wrapsSpanning, line, rules).length === 0 &&
        line.top - wrapsSpanning.bottom < TALLEST_LEADING * line.style.size;
      const row = joinsAbove ? depth - 1 : depth;
      rows[row] ??= depths.map(() => []);
      rows[row][first]?.push(line);
      if (last > first) depths.fill(row + 1, first, last + 1);
    }
  });
  return rows;
}
