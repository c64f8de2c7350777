import { centreY, overlapX, overlapY, widthOf } from "../../../layout/box.ts";
import type { Span } from "../../../layout/page-content.ts";
import { best, sum } from "../../../sequences.ts";
import { toBands } from "./bands.ts";
import { countMeaningless, isGarbled } from "./is-garbled.ts";
import { withoutOverprints } from "./text/to-spans.ts";

const sharesPlace = (one: Span, other: Span): boolean =>
  overlapX(one, other) > 1 && overlapY(one, other) > Math.min(one.style.size, other.style.size) / 2;

/**
 * Puts pdf.js's text in the place of the doubtful spans, with their styles, tags and marks.
 * Undefined if it knows no more characters.
 */
export function replaceText(
  spans: Span[],
  doubtful: Span[],
  second: Span[],
  height: number,
): Span[] | undefined {
  const [doubtfulAt, spansAt] = [toBands(doubtful, height), toBands(spans, height)];
  const taken = withoutOverprints(second).filter((span) =>
    doubtfulAt(centreY(span)).some((other) => sharesPlace(span, other)),
  );
  const takenAt = toBands(taken, height);
  const isDoubtful = new Set(doubtful);
  const kept = spans.filter((span) => {
    const there = takenAt(centreY(span)).filter((other) => sharesPlace(span, other));
    const covered = sum(there, (other) => overlapX(span, other));
    return covered <= (isDoubtful.has(span) ? 0 : widthOf(span) / 2);
  });
  const restyled = taken.map((span): Span => {
    const there = spansAt(centreY(span)).filter((other) => sharesPlace(span, other));
    const own = best(there, (other) => overlapX(other, span)) ?? span;
    const { tag, struck, hidden, raised, lowered } = own;
    const style = { ...own.style, size: span.style.size };
    return { ...span, style, tag, struck, hidden, raised, lowered };
  });
  const result = [...kept, ...restyled];
  const isBetter = isGarbled(spans) || countMeaningless(result) < countMeaningless(spans);
  return isBetter && !isGarbled(result) ? result : undefined;
}
