import { type Box, centreY, overlapX, widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";
import { joinSpans } from "../text/join-spans.ts";
import { groupByBaseline } from "../text/lines.ts";

/** The span with only those words whose middle, by estimate, lies within the area. */
function clip(span: Span, area: Box): Span {
  const advance = widthOf(span) / span.text.length;
  const words = [...span.text.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
    const middle = span.left + (index + word.length / 2) * advance;
    return middle >= area.left && middle <= area.right;
  });
  return { ...span, text: words.map(([word]) => word).join(" ") };
}

export function spansUnder(area: Box, spans: Span[]): Span[] {
  return spans.filter(
    (span) => centreY(span) >= area.top && centreY(span) <= area.bottom && overlapX(span, area) > 1,
  );
}

/** The words that a link or a highlight covers. */
export function textUnder(area: Box, spans: Span[]): string {
  const covered = spansUnder(area, spans).map((span) => clip(span, area));
  return groupByBaseline(covered.filter((span) => span.text !== ""))
    .map(joinSpans)
    .join(" ");
}
