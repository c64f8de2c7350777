import { draftPage } from "../packages/parser/src/layout/draft-page.ts";
import { finishPages, type OutlineEntry } from "../packages/parser/src/layout/finish-pages.ts";
import {
  emptyPage,
  type PageContent,
  type Span,
} from "../packages/parser/src/layout/page-content.ts";
import { writeContent } from "../packages/parser/src/model/write-content.ts";
import { DEFAULT_LIMITS } from "../packages/protocol/src/core.ts";

/**
 * A page that looks like the text, in which two spaces end a span. A line may open with its type:
 * `{14}` for a size, `{b}` for bold, `{i}` for italic, `{c}` for a fixed pitch.
 */
export function typed(text: string, extra: Partial<PageContent> = {}): PageContent {
  let top = 100;
  const spans = text.split("\n").flatMap((source) => {
    const [, points, type = "", line = ""] = /^(?:\{(\d*)(\w?)\})?(.*)/.exec(source) ?? [];
    const size = Number(points || 10);
    const look = { bold: type === "b", italic: type === "i", isFixedPitch: type === "c" };
    const style = { size, font: `Font ${type}`, colour: "", ...look };
    top += size * 1.2;
    return [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }): Span => {
      const left = 72 + (index * size) / 2;
      const right = left + (text.length * size) / 2;
      return { text, left, right, top: top - size, bottom: top, style, rotation: 0 };
    });
  });
  return {
    ...emptyPage(1),
    width: 612,
    height: 792,
    ...extra,
    spans: [...spans, ...(extra.spans ?? [])],
  };
}

/** What the layout and the writer make of each page of a file. */
export function markdownOfPages(pages: PageContent[], outline?: OutlineEntry[]): string[] {
  const drafts = pages.map((page, index) => draftPage({ ...page, number: index + 1 }));
  const parts = finishPages(drafts, outline);
  const { sections } = writeContent({ format: "pdf", parts, warnings: [] }, DEFAULT_LIMITS);
  return sections.map(({ markdown }) => markdown);
}
