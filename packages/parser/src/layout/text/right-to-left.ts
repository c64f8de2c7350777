import { runsOf, sum } from "../../sequences.ts";
import type { Box } from "../box.ts";
import type { PageContent, Span } from "../page-content.ts";

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff]/;
const FIRST_RIGHT_TO_LEFT = "\u0590";
const MIRRORED_BRACKETS = /(?<!\S)\)([^\s()][^()]*)\((?![\p{L}\p{N}])/gu;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;

const hasRightToLeft = (span: Span): boolean => RIGHT_TO_LEFT.test(span.text);

const hasOnlyLeftToRight = (span: Span): boolean =>
  !hasRightToLeft(span) && LEFT_TO_RIGHT.test(span.text);

/**
 * Mirrors a page that is mostly read from the right, so that every later step finds its first
 * column, its bullets and its table stubs on the left.
 */
export function mirrorRightToLeft(page: PageContent): PageContent {
  const length = (spans: Span[]): number => sum(spans, (span) => span.text.length);
  const rightToLeft = length(page.spans.filter(hasRightToLeft));
  if (rightToLeft === 0) return page;
  if (rightToLeft <= length(page.spans.filter((span) => /[a-z]/i.test(span.text)))) return page;
  const mirror = <T extends Box>(box: T): T => ({
    ...box,
    left: page.width - box.right,
    right: page.width - box.left,
  });
  const spans = page.spans.map((span) => ({ ...mirror(span), mirrored: true, cellEnd: undefined }));
  const [rules, drawings] = [page.rules.map(mirror), page.drawings.map(mirror)];
  return {
    ...page,
    spans,
    rules,
    drawings,
    pictures: page.pictures?.map(mirror),
    images: page.images?.map(mirror),
  };
}

/** Reverses each stretch of a line that runs against the page, with the punctuation inside it. */
export function inReadingOrder(spans: readonly Span[]): readonly Span[] {
  const opposes = spans[0]?.mirrored ? hasOnlyLeftToRight : hasRightToLeft;
  if (!spans.some(opposes)) return spans;
  const agrees = spans[0]?.mirrored ? hasRightToLeft : hasOnlyLeftToRight;
  const runs = runsOf(spans, (previous, span) => !agrees(previous) && !agrees(span));
  return runs.flatMap((run) => {
    const start = run.findIndex(opposes);
    const end = run.findLastIndex(opposes) + 1;
    if (start < 0) return run;
    return [...run.slice(0, start), ...run.slice(start, end).reverse(), ...run.slice(end)];
  });
}

/** Some writers name a bracket by its shape, which right-to-left text mirrors. */
export function unmirrorBrackets(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? text.replace(MIRRORED_BRACKETS, "($1)") : text;
}

/** A word never changes direction, however close its neighbour stands. */
export function changesDirection(previous: Span, span: Span): boolean {
  const last = previous.text.slice(-1);
  const first = span.text.charAt(0);
  if (last < FIRST_RIGHT_TO_LEFT && first < FIRST_RIGHT_TO_LEFT) return false;
  return RIGHT_TO_LEFT.test(last)
    ? /[a-z]/i.test(first)
    : RIGHT_TO_LEFT.test(first) && /[a-z]/i.test(last);
}
