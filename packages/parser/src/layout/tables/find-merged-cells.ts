import { count, firstIndex } from "../../sequences.ts";
import type { CellGrid } from "../areas.ts";
import { type Box, boundsOf, centreX, centreY } from "../box.ts";
import type { Line } from "../text/lines.ts";
import { type Rules, TOUCHING } from "./join-rules.ts";

/** With rules above this share of the rows, a missing one is no accident of style. */
const MOSTLY_RULED = 0.7;

const covers = (rule: Box, x: number): boolean => rule.left < x && rule.right > x;

/** The height of the rule between two rows, seen in a column where both have text. */
function floorBetween(upper: Line[][], lower: Line[][], level: Box[]): number | undefined {
  for (const [column, [line]] of lower.entries()) {
    const above = upper[column]?.at(-1);
    if (!line || !above) continue;
    const between = level.slice(
      firstIndex(level, (rule) => rule.top > centreY(above)),
      firstIndex(level, (rule) => rule.top > centreY(line)),
    );
    const floor = between.findLast((rule) => covers(rule, centreX(line)));
    if (floor) return floor.top;
  }
  return undefined;
}

/** Whether the second row holds the headers under a cell of the first that spans columns. */
function isGroupedHeader([first = [], second = []]: CellGrid): boolean {
  return first.some((cell, column) => column > 0 && cell.length === 0 && second[column]?.length);
}

/**
 * For each row, its empty cells that belong to a cell above: no rule parts them from it, although
 * one parts their neighbours, and a wall runs past both.
 */
export function findMergedCells(rows: CellGrid, { level, upright }: Rules): number[][] {
  if (upright.length === 0 || rows.every((row) => row.every((cell) => cell.length > 0))) return [];
  const floors = rows.map((row, index) => floorBetween(rows[index - 1] ?? [], row, level));
  if (count(floors, (floor) => floor !== undefined) < MOSTLY_RULED * (rows.length - 1)) return [];
  const bounds = boundsOf(rows.flat(2));
  /** For each column, the line of the cell that may still reach down. */
  let open: (Line | undefined)[] = [];
  return rows.map((row, index) => {
    const y = floors[index];
    const isMerged = (line: Line | undefined): boolean => {
      if (!line || y === undefined) return false;
      const x = centreX(line);
      if (level.some((rule) => Math.abs(rule.top - y) <= TOUCHING && covers(rule, x))) return false;
      const walls = upright.filter((wall) => wall.top < y - TOUCHING && wall.bottom > y + TOUCHING);
      return walls.some((wall) => covers(bounds, wall.left));
    };
    // A header cell beside a group of headers is one label, and no value to repeat.
    if (index === 1 && isGroupedHeader(rows)) open = [];
    open = row.map(
      (cell, column) => cell[0] ?? (isMerged(open[column]) ? open[column] : undefined),
    );
    return [...row.keys()].filter((column) => row[column]?.length === 0 && open[column]);
  });
}
