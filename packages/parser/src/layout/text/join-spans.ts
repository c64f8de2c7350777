import type { TextRun } from "../../model/blocks.ts";
import { baselineOf, isInNextCell, type Span } from "../page-content.ts";
import { changesDirection, inReadingOrder, unmirrorBrackets } from "./right-to-left.ts";

/** In font sizes: wider than kerning, narrower than the tightest space. */
export const NARROWEST_SPACE = 0.11;
/** In font sizes: the digits of one number differ by less in size and in baseline. */
const LEAST_STEP = 0.14;

/** An exponent or a note's number would otherwise become one more digit of the number before it. */
function isRaisedAfterDigit(previous: Span, span: Span): boolean {
  return (
    span.style.size < previous.style.size * 0.85 &&
    span.bottom < previous.bottom - previous.style.size * 0.25 &&
    /\d$/.test(previous.text) &&
    /^[-−]?\d+$/.test(span.text)
  );
}

/** The labels of a chart may touch, and would read as one number. */
function isOtherNumber(previous: Span, span: Span): boolean {
  return (
    Math.abs(baselineOf(span) - baselineOf(previous)) > LEAST_STEP * span.style.size &&
    Math.abs(span.style.size - previous.style.size) < LEAST_STEP * span.style.size &&
    !span.raised &&
    !span.lowered &&
    /\d$/.test(previous.text) &&
    /^\d/.test(span.text)
  );
}

function isSpaced(previous: Span, span: Span): boolean {
  const gap = Math.max(span.left - previous.right, previous.left - span.right);
  const size = Math.min(span.style.size, previous.style.size);
  if (gap > NARROWEST_SPACE * size || gap < -size || isOtherNumber(previous, span)) return true;
  if (isInNextCell(previous, span)) return true;
  return (
    (previous.endsWord && /^[\p{L}\d]{2}/u.test(span.text)) || changesDirection(previous, span)
  );
}

/** The text of spans that stand from left to right on one line. */
export function joinSpans(spans: readonly Span[]): string {
  if (spans.length === 1) return unmirrorBrackets(spans[0]?.text ?? "");
  let text = "";
  let previous: Span | undefined;
  for (const span of inReadingOrder(spans)) {
    text += previous && isSpaced(previous, span) ? ` ${span.text}` : span.text;
    previous = span;
  }
  return unmirrorBrackets(text);
}

/** `joinSpans`, with a run for each stretch of one style. */
export function toRuns(spans: readonly Span[]): TextRun[] {
  const runs: TextRun[] = [];
  let previous: Span | undefined;
  for (const span of inReadingOrder(spans)) {
    const space = previous && isSpaced(previous, span) ? " " : "";
    const { struck, lowered } = span;
    const raised = span.raised || (previous && !space && isRaisedAfterDigit(previous, span));
    const last = runs.at(-1);
    const looksAlike =
      last && !last.struck === !struck && !last.raised === !raised && !last.lowered === !lowered;
    if (looksAlike) last.text += space + span.text;
    else {
      if (space) runs.push({ text: space, ...(struck && last?.struck && { struck }) });
      runs.push({
        text: span.text,
        ...(struck && { struck }),
        ...(raised && { raised }),
        ...(lowered && { lowered }),
      });
    }
    previous = span;
  }
  for (const run of runs) run.text = unmirrorBrackets(run.text);
  return runs;
}
