import type { Document } from "@attache/protocol/core";
import { hasText } from "../render/gaps.ts";
import { headingsAbove } from "../structure/outline.ts";
import { bySpanOrder, isSelected, type Span, sectionAt, type View } from "../view.ts";
import { estimateOf, type SizedSpan, spanOf } from "./piece.ts";

/** The most that the headings above a passage may take of the tokens for the whole View. */
const HEADINGS_SHARE = 0.1;

export type Shown = SizedSpan & { header?: Span | undefined };

function meets(document: Document, [section, , end]: Span, next: Span): boolean {
  return section === next[0] && !hasText(sectionAt(document, section), end, next[1]);
}

/** The nearest headings above a span that `tokens` can pay for. */
function affordableHeadings(document: Document, span: Span, tokens: number): Span[] {
  const spans: Span[] = [];
  let left = tokens;
  for (const { span: heading } of headingsAbove(document, span).toReversed()) {
    left -= estimateOf(sectionAt(document, heading[0]), heading[2] - heading[1]);
    if (left < 0) break;
    spans.unshift(heading);
  }
  return spans;
}

/** The View of these spans, which are in order, each with its headings and its header. */
export function viewOf(document: Document, selection: View, shown: Shown[], limit: number): View {
  const passages: Span[] = [];
  const context: Span[] = [];
  for (const sized of shown) {
    const span = spanOf(sized);
    const previous = passages.at(-1);
    if (!previous || !meets(document, previous, span)) {
      const above = affordableHeadings(document, span, limit * HEADINGS_SHARE);
      const lines = [...above, ...(sized.header ? [sized.header] : [])].filter(
        (line) =>
          isSelected(selection, line[0]) &&
          bySpanOrder(line, span) < 0 &&
          (!previous || bySpanOrder(line, [previous[0], previous[2], 0]) >= 0),
      );
      for (let line = lines.at(-1); line && meets(document, line, span); line = lines.at(-1)) {
        span[1] = line[1];
        lines.pop();
      }
      context.push(...lines);
    }
    if (previous && meets(document, previous, span)) previous[2] = Math.max(previous[2], span[2]);
    else passages.push(span);
  }
  return { ...selection, passages, ...(context.length > 0 && { context }) };
}
