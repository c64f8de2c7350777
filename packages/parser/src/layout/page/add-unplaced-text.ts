import { gather } from "../../sequences.ts";
import { type Area, linesOf } from "../areas.ts";
import type { Span } from "../page-content.ts";
import { groupParagraphs } from "../text/group-paragraphs.ts";
import { toRows } from "../text/lines.ts";
import { turnUpright } from "../text/turn-upright.ts";

const unspaced = (text: string): number => text.replaceAll(" ", "").length;

/** The spans of which the areas do not hold every character. */
export function spansOutside(areas: Area[], spans: Span[]): Span[] {
  if (areas.length === 0) return spans;
  const whole = new Set<Span>();
  const inPieces = new Map<Span, number>();
  for (const span of gather(gather(areas, linesOf), (line) => line.spans)) {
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

/** The last check of a layout: whatever no area took follows the areas, as plain paragraphs. */
export function addUnplacedText(areas: Area[], spans: Span[]): Area[] {
  const unplaced = spansOutside(areas, spans);
  if (unplaced.length === 0) return areas;
  const rest = groupParagraphs(toRows(unplaced.map(turnUpright)));
  return [...areas, ...rest.map((area) => ({ ...area, rule: "text that no rule took" }))];
}
