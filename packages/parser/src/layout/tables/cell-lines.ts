import { gather, groupBy } from "../../sequences.ts";
import type { Span } from "../page-content.ts";
import { groupByBaseline, type Line, lineOf } from "../text/lines.ts";
import { turnUpright } from "../text/turn-upright.ts";

/** The lines of one cell, whichever way its text is turned. */
export function cellLines(spans: Span[]): Line[] {
  if (spans.length === 1) return [lineOf(spans)];
  return gather([...groupBy(spans, (span) => span.rotation).values()], (turned) =>
    groupByBaseline(turned.map(turnUpright)).map(lineOf),
  );
}
