import type { ParsedPage } from "@llamaindex/liteparse";
import { overlapX, overlapY } from "../../../layout/box.ts";
import type { PageContent, Span } from "../../../layout/page-content.ts";
import { BLANK } from "../../../layout/text/text-kinds.ts";
import { hasUnexplainedContent } from "./unexplained-content.ts";

/** In points, and in sizes of the text around it. */
const STAMP = { leastSize: 18, leastScale: 2 };
/** With so few spans, no neighbour may be left to show what a stamp or a typed value covers. */
const FEW_SPANS = 8;

const familyOf = ({ style }: Span): string => style.font.slice(0, 5);

/** Large type that stands on other text, or fills a hole in a paragraph to the brim. */
function isStampedOn(stamp: Span, spans: Span[]): boolean {
  const { size } = stamp.style;
  if (size < STAMP.leastSize || stamp.rotation !== 0 || stamp.isDiagonal) return false;
  if (!/\p{L}{3}/u.test(stamp.text)) return false;
  const near = spans.filter(
    (span) =>
      span.style.size * STAMP.leastScale <= size &&
      overlapX(span, stamp) > size &&
      overlapY(span, stamp) > -(span.style.size + size / 8),
  );
  return (
    near.some((span) => overlapY(span, stamp) > span.style.size / 2) ||
    (near.some((span) => span.top < stamp.top) && near.some((span) => span.top > stamp.top))
  );
}

/** Values typed onto a printed form are in a font of their own, or stand on one of its blanks. */
function isFilledIn(spans: Span[]): boolean {
  const blanks = spans.filter(({ text }) => BLANK.test(text));
  const labelled = blanks.find(({ text }) => /\p{L}/u.test(text));
  if (!labelled) return false;
  const standsOn = (span: Span, blank: Span): boolean =>
    span !== blank && overlapX(span, blank) > 3 && overlapY(span, blank) > 3;
  return spans.some(
    (span) =>
      (familyOf(span) !== familyOf(labelled) && span.text.length > 2) ||
      blanks.some((blank) => standsOn(span, blank)),
  );
}

/** Whether text may be printed over text. liteparse then keeps only what came last. */
export function hasOverprint(source: ParsedPage, page: PageContent): boolean {
  const { spans } = page;
  if (spans.length === 0) return false;
  if (spans.length <= FEW_SPANS && hasUnexplainedContent(source, page)) return true;
  return spans.some((span) => isStampedOn(span, spans)) || isFilledIn(spans);
}
