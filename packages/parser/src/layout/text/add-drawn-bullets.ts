import { best } from "../../sequences.ts";
import { type Box, centreY, heightOf, overlapX, overlapY, widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";

/** In points. */
const DOT = { least: 2, most: 8 };
/** More dots than this are a chart's. */
const MOST_BULLETS = 80;

function isDot(shape: Box): boolean {
  const width = widthOf(shape);
  return width >= DOT.least && width <= DOT.most && Math.abs(heightOf(shape) - width) < 0.5;
}

/** The text that a dot opens: just to its right, with nothing just to its left. */
function itemOf(dot: Box, spans: Span[]): Span | undefined {
  const near = spans.filter(
    (span) =>
      span.rotation === 0 &&
      overlapY(span, dot) > 0 &&
      Math.abs(centreY(span) - centreY(dot)) < span.style.size / 3 &&
      overlapX(span, dot) > -2 * span.style.size,
  );
  const first = best(near, (span) => -span.left);
  return first && first.left > dot.right && widthOf(dot) < 0.6 * first.style.size
    ? first
    : undefined;
}

/** Browsers and design programs draw a list's bullets as shapes. They become characters here. */
export function addDrawnBullets(spans: Span[], drawings: Box[]): Span[] {
  const dots = drawings.filter(isDot);
  if (dots.length === 0 || dots.length > MOST_BULLETS) return spans;
  const dotOf = new Map(dots.map((dot) => [itemOf(dot, spans), dot]));
  return spans.map((span) => {
    const dot = dotOf.get(span);
    return dot ? { ...span, left: dot.left, text: `• ${span.text}` } : span;
  });
}
