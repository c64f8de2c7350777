import { groupBy } from "../../sequences.ts";
import { holdsCentre, overlapX, overlapY } from "../box.ts";
import type { Span } from "../page-content.ts";

const LEAST_SIZE = 18;
/** Separates a tiled watermark from a chart's slanted labels, which stand in one row. */
const FEWEST_TILES = { copies: 4, rows: 2 };

/** Each slanted text that is repeated over the page, with all its copies. */
export function findTiles(spans: Span[]): Span[][] {
  const slanted = spans.filter(({ isDiagonal }) => isDiagonal);
  return [...groupBy(slanted, ({ text }) => text).values()].filter(
    (copies) =>
      copies.length >= FEWEST_TILES.copies &&
      new Set(copies.map(({ top, style }) => Math.round(top / style.size))).size >=
        FEWEST_TILES.rows,
  );
}

/** Large words laid across the page, such as "DRAFT". They belong to no line that they cross. */
export function findStamps(spans: Span[]): Span[] {
  return spans.filter((stamp) => {
    const { size } = stamp.style;
    if (size < LEAST_SIZE || stamp.text.length < 3) return false;
    const liesUnder = (span: Span): boolean =>
      span.style.size <= size / 2 &&
      span.text.length > 20 &&
      (holdsCentre(stamp, span) ||
        (overlapX(span, stamp) > 2 * size && overlapY(span, stamp) > 0.9 * span.style.size));
    return stamp.isDiagonal || (stamp.rotation === 0 && spans.some(liesUnder));
  });
}
