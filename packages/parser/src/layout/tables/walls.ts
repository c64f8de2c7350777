import { firstIndex } from "../../sequences.ts";
import { type Box, centreY, heightOf } from "../box.ts";
import type { Rule, Span } from "../page-content.ts";

/** In font sizes: a shorter upright rule frames a word or a check box, and parts no cells. */
const SHORTEST_WALL = 1.9;
/** In points: how far text may reach into a wall that it stands beside. */
const SLACK = 0.3;

/** Where a wall passes through a level gap in text of this size. */
export type WallFinder = (
  left: number,
  right: number,
  y: number,
  size: number,
) => number | undefined;

/** Of upright rules, given from left to right. */
export function wallFinderOf(upright: Rule[]): WallFinder | undefined {
  const walls: Box[] = upright.filter(({ isShade }) => !isShade);
  if (walls.length === 0) return undefined;
  return (left, right, y, size) => {
    for (let at = firstIndex(walls, (wall) => wall.left >= left - SLACK); ; at++) {
      const wall = walls[at];
      if (!wall || wall.left > right + SLACK) return undefined;
      if (wall.top < y && wall.bottom > y && heightOf(wall) > SHORTEST_WALL * size)
        return wall.left;
    }
  };
}

/** Marks, in place, the spans that end at a wall. What stands behind it is another cell's, however close. */
export function markCellEnds(spans: Span[], upright: Rule[]): void {
  const wallIn = wallFinderOf(upright);
  for (const span of wallIn ? spans : []) {
    const { right, style } = span;
    span.cellEnd ??= wallIn?.(right, right + style.size, centreY(span), style.size);
  }
}
