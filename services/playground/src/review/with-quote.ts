import type { BatchFile, Evidence } from "@attache/client";
import { type ShownSection, titleOf } from "../document/split-sections.ts";
import { QUOTE_END, QUOTE_START } from "../markup/mark-quote.ts";

/** A mark outside these would break the row, heading or item that they make. */
const MARKUP_AROUND = /^((?:[|#-]+ |\d+\. )*)(.*?)( ?\|)?$/s;

/** A file's sections, with a quote marked in their text. */
export function withQuote({ sections }: BatchFile, spans: Evidence["spans"] = []): ShownSection[] {
  const lastFirst = spans.toSorted((a, b) => b.start - a.start);
  return sections.map((section, at) => {
    let sent = section.markdown;
    for (const { start, end } of lastFirst.filter((span) => span.section === at)) {
      const [, before = "", quote = "", after = ""] =
        MARKUP_AROUND.exec(sent.slice(start, end)) ?? [];
      const marked = before + QUOTE_START + quote + QUOTE_END + after;
      sent = sent.slice(0, start) + marked + sent.slice(end);
    }
    return { title: titleOf(section), marker: "", sent, omitted: "" };
  });
}
