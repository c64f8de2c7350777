import { superscript } from "../../../model/markdown/index.ts";
import type { Span } from "../page-content.ts";
import { changesDirection, inReadingOrder, unmirrorBrackets } from "./right-to-left.ts";

/** In font sizes: wider than kerning, narrower than the tightest space. */
const NARROWEST_SPACE = 0.11;

/** An exponent or a note's number would otherwise become one more digit of the number before it. */
function isRaisedAfterDigit(previous: Span, span: Span): boolean {
  return (
    span.style.size < previous.style.size * 0.85 &&
    span.bottom < previous.bottom - previous.style.size * 0.25 &&
    /\d$/.test(previous.text) &&
    /^[-−]?\d+$/.test(span.text)
  );
}

/** The text of spans that stand from left to right on one line. */
export function joinSpans(spans: readonly Span[]): string {
  if (spans.length === 1) return unmirrorBrackets(spans[0]?.text ?? "");
  let text = "";
  let previous: Span | undefined;
  for (const span of inReadingOrder(spans)) {
    if (!previous) text = span.text;
    else {
      const gap = Math.max(span.left - previous.right, previous.left - span.right);
      const size = Math.min(span.style.size, previous.style.size);
      const isApart = gap > NARROWEST_SPACE * size || gap < -size;
      const isNewWord =
        (previous.endsWord && /^[\p{L}\d]{2}/u.test(span.text)) || changesDirection(previous, span);
      if (isApart || isNewWord) text += ` ${span.text}`;
      else text += isRaisedAfterDigit(previous, span) ? superscript(span.text) : span.text;
    }
    previous = span;
  }
  return unmirrorBrackets(text);
}
