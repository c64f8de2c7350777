import type { Span } from "../page-content.ts";
import { gather } from "../sequences.ts";
import { type Block, linesOf } from "./blocks.ts";
import { groupParagraphs } from "./group-paragraphs.ts";
import { toRows } from "./lines.ts";
import { turnUpright } from "./turn-upright.ts";

const unspaced = (text: string): number => text.replaceAll(" ", "").length;

/** The spans of which the blocks do not hold every character. */
export function spansOutside(blocks: Block[], spans: Span[]): Span[] {
  if (blocks.length === 0) return spans;
  const whole = new Set<Span>();
  const inPieces = new Map<Span, number>();
  for (const span of gather(gather(blocks, linesOf), (line) => line.spans)) {
    const { source } = span;
    if (source) inPieces.set(source, (inPieces.get(source) ?? 0) + unspaced(span.text));
    else whole.add(span);
  }
  return spans.filter((span) => {
    if (whole.has(span)) return false;
    const placed = inPieces.get(span);
    return placed === undefined || placed < unspaced(span.text);
  });
}

/** The last check of a layout: whatever no block took follows the blocks, as plain paragraphs. */
export function addUnplacedText(blocks: Block[], spans: Span[]): Block[] {
  const unplaced = spansOutside(blocks, spans);
  if (unplaced.length === 0) return blocks;
  return [...blocks, ...groupParagraphs(toRows(unplaced.map(turnUpright)))];
}
