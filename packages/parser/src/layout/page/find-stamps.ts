import { holdsCentre, overlapX, overlapY } from "../box.ts";
import type { Span } from "../page-content.ts";

const LEAST_SIZE = 18;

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
