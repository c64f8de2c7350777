import { type Box, centreX } from "../box.ts";
import type { Span } from "../page-content.ts";
import { gather, groupBy } from "../sequences.ts";
import { type Line, lineOf, type Row } from "../text/lines.ts";
import { isValue } from "../text/text-kinds.ts";
import { cutSpan } from "./cut-span.ts";
import { slotOf } from "./find-column-edges.ts";

/** One baseline of a table, with its text sorted into columns. */
export interface Strip extends Box {
  cells: (Line | undefined)[];
  size: number;
}

/** The first and the last column that a line reaches into. */
export function reachOf(line: Line, edges: readonly number[]): [number, number] {
  const inset = Math.min(line.style.size / 2, (line.right - line.left) / 2);
  return [slotOf(line.left + inset, edges), slotOf(line.right - inset, edges)];
}

/** Figures that run across columns are several cells; words that do are one that spans them. */
function place(line: Line, edges: readonly number[]): [number, Span][] {
  const [first, last] = reachOf(line, edges);
  const words = first === last ? [] : line.text.split(" ");
  const holdsValues = words.length > 1 && words.slice(first - last).every(isValue);
  if (!holdsValues) return line.spans.map((span) => [first, span]);
  return gather(line.spans, (span) => cutSpan(span, edges)).map((span) => [
    slotOf(centreX(span), edges),
    span,
  ]);
}

export function toStrip(row: Row, edges: readonly number[]): Strip {
  const placed = groupBy(
    gather(row.lines, (line) => place(line, edges)),
    ([column]) => column,
  );
  const cells = Array.from({ length: edges.length + 1 }, (_, column) => {
    const spans = placed.get(column)?.map(([, span]) => span);
    return spans && lineOf(spans);
  });
  const { left, top, right, bottom, size } = row;
  return { left, top, right, bottom, size, cells };
}
