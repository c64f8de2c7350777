import { widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";

function advanceOf(text: string): number {
  return text.length - 0.5 * (text.match(/[ .,:;()iljtfr'-]/g)?.length ?? 0);
}

/**
 * Cuts a span at the spaces nearest to the column edges that it crosses. The decoder joins
 * neighbouring cells that stand close, and says nothing of where its words lie.
 */
export function cutSpan(span: Span, edges: readonly number[]): Span[] {
  const { text, left, right, style } = span;
  const edge = edges.find((x) => x > left + style.size / 2 && x < right - style.size / 2);
  if (edge === undefined || span.rotation !== 0 || span.mirrored) return [span];
  const scale = widthOf(span) / advanceOf(text);
  let cut = -1;
  let nearest = 2 * style.size;
  for (const { index } of text.matchAll(/ /g)) {
    const distance = Math.abs(left + advanceOf(text.slice(0, index + 1)) * scale - edge);
    if (distance < nearest) [cut, nearest] = [index, distance];
  }
  if (cut < 0) return [span];
  const source = span.source ?? span;
  const margin = style.size * 0.45;
  return [
    { ...span, source, links: undefined, text: text.slice(0, cut), right: edge - margin },
    ...cutSpan({ ...span, source, text: text.slice(cut + 1), left: edge + margin }, edges),
  ];
}
