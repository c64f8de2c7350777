import { firstIndex } from "../../sequences.ts";
import { widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";

// A span does not say where its words lie, so their places are estimated.

const NARROW = " .,:;()iljtfr'-";
/** In font sizes: a space further than this from a column's edge is not where two cells part. */
const FARTHEST_SPACE = 2;
/** In font sizes: what a cut leaves blank on each side, so that the pieces are never one line again. */
const MARGIN = 0.45;

/** Where each character starts, and where the last one ends. */
function positionsIn(span: Span): number[] {
  const advances = [0];
  let total = 0;
  for (let at = 0; at < span.text.length; at++) {
    total += NARROW.includes(span.text.charAt(at)) ? 0.5 : 1;
    advances.push(total);
  }
  return advances.map((advance) => span.left + (advance / total) * widthOf(span));
}

/** The span's pieces between the spaces at these offsets. */
export function cutAtSpaces(span: Span, offsets: number[]): Span[] {
  if (offsets.length === 0 || span.rotation !== 0) return [span];
  const positions = positionsIn(span);
  return [...offsets, span.text.length].map((end, index) => {
    const start = (offsets[index - 1] ?? -1) + 1;
    const [left = 0, right = 0] = [positions[start], positions[end]];
    const links = index === offsets.length ? span.links : undefined;
    return { ...span, left, right, links, text: span.text.slice(start, end) };
  });
}

/** Cuts a span at the spaces nearest to the column edges that it crosses. */
export function cutSpan(span: Span, edges: readonly number[]): Span[] {
  const { text, left, right, style } = span;
  const edge = edges[firstIndex(edges, (x) => x > left + style.size / 2)];
  if (edge === undefined || edge >= right - style.size / 2) return [span];
  if (span.rotation !== 0 || span.mirrored) return [span];
  const positions = positionsIn(span);
  let cut = -1;
  let nearest = FARTHEST_SPACE * style.size;
  for (const { index } of text.matchAll(/ /g)) {
    const distance = Math.abs((positions[index + 1] ?? 0) - edge);
    if (distance < nearest) [cut, nearest] = [index, distance];
  }
  if (cut < 0) return [span];
  const source = span.source ?? span;
  const margin = style.size * MARGIN;
  return [
    { ...span, source, links: undefined, text: text.slice(0, cut), right: edge - margin },
    ...cutSpan({ ...span, source, text: text.slice(cut + 1), left: edge + margin }, edges),
  ];
}
