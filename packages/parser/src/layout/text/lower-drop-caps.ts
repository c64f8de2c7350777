import { best } from "../../sequences.ts";
import { overlapY } from "../box.ts";
import type { Span } from "../page-content.ts";

const INITIAL = /^["“‘]?\p{Lu}/u;

/** Joins an initial that is several lines high to the first of them, where its sentence goes on. */
export function lowerDropCaps(spans: Span[]): Span[] {
  return spans.map((span) => {
    const { size } = span.style;
    if (size < 18 || !INITIAL.test(span.text)) return span;
    // The decoder may have joined the rest of the word to it; the next lines then start inside it.
    const isAlone = span.text.length <= 2;
    const beside = spans.filter(
      (other) =>
        other.style.size < size / 2 &&
        other.left > span.left + size / 4 &&
        other.left < (isAlone ? span.right + size / 4 : Math.min(span.right, span.left + size)) &&
        overlapY(other, span) > other.style.size / 2,
    );
    const first = best(beside, (other) => -other.top);
    const second = best(beside, (other) =>
      first && other.top > first.bottom - 1 ? -other.top : -Infinity,
    );
    if (!first || !second) return span;
    const rise = isAlone ? 0 : second.top - first.top;
    const box = {
      top: first.top - rise,
      bottom: first.bottom - rise,
      right: isAlone ? first.left : span.right,
    };
    return { ...span, ...box, style: first.style };
  });
}
