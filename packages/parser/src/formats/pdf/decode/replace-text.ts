import { overlapX, overlapY } from "../../../layout/box.ts";
import type { PageContent, Span } from "../../../layout/page-content.ts";
import { best, prevailing } from "../../../layout/sequences.ts";

/** Bold type is often faked by printing the same text twice, a hair apart. */
function withoutOverprints(spans: Span[]): Span[] {
  const seen = new Map<string, Span[]>();
  return spans.filter((span) => {
    const same = seen.get(span.text) ?? [];
    seen.set(span.text, same);
    const slack = span.style.size / 10;
    const isOver = (other: Span): boolean =>
      Math.abs(other.left - span.left) < slack && Math.abs(other.top - span.top) < slack;
    return !same.some(isOver) && same.push(span) > 0;
  });
}

/** The page with pdf.js's text, in the styles and tags that liteparse found there. */
export function replaceText(page: PageContent, spans: Span[]): PageContent {
  const font = prevailing(page.spans, (span) => span.style.font);
  const usual = page.spans.find((span) => span.style.font === font)?.style;
  const restyled = withoutOverprints(spans).map((span) => {
    const level = page.spans.filter((other) => overlapY(other, span) > span.style.size / 2);
    const nearest = best(level, (other) => overlapX(other, span));
    const style = { ...(nearest?.style ?? usual ?? span.style), size: span.style.size };
    return {
      ...span,
      style,
      tag: nearest && overlapX(nearest, span) > 0 ? nearest.tag : undefined,
    };
  });
  return { ...page, spans: restyled };
}
