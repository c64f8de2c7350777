import type { PageContent, Span } from "../page-content.ts";
import { spansUnder, textUnder } from "./text-under.ts";

const bare = (address: string): string =>
  address.replace(/^(?:https?:\/\/|mailto:|tel:)|\/$|\s/gi, "").toLowerCase();

/**
 * Hands each link to the text that it covers, unless the page prints its address anyway. Those
 * that cover no text stay in `links`.
 */
export function attachLinks(page: PageContent): PageContent {
  if (page.links.length === 0) return page;
  const printed = page.spans
    .map((span) => span.text)
    .join("")
    .replace(/\s/g, "")
    .toLowerCase();
  const attached = new Map<Span, NonNullable<Span["links"]>>();
  const links = page.links.filter((link) => {
    const label = textUnder(link, page.spans);
    const span = spansUnder(link, page.spans).at(-1);
    const address = bare(link.address);
    const isOwnText =
      (address.includes(bare(label)) || label.includes(address)) && printed.includes(address);
    if (span && !isOwnText) {
      attached.set(span, [...(attached.get(span) ?? []), { label, address: link.address }]);
    }
    return !span && !isOwnText;
  });
  const spans = page.spans.map((span) =>
    attached.has(span) ? { ...span, links: attached.get(span) } : span,
  );
  return { ...page, spans, links };
}
