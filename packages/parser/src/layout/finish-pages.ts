import type { Part } from "../model/blocks.ts";
import type { PageDraft } from "./draft-page.ts";
import { markHeadings, type OutlineEntry } from "./headings/mark-headings.ts";
import { gather } from "./sequences.ts";
import { continueTables } from "./tables/continue-tables.ts";
import { settleHyphens } from "./text/settle-hyphens.ts";

export type { OutlineEntry };

/** The one pass over all of a file's pages, given in order. It uses the drafts up. */
export function finishPages(drafts: PageDraft[], outline: OutlineEntry[] = []): Part[] {
  settleHyphens(gather(drafts, ({ blocks }) => blocks));
  markHeadings(drafts, outline);
  continueTables(drafts);
  return drafts.map(({ number, blocks }) => ({
    kind: "page",
    number,
    blocks: blocks.filter((block) => block.kind !== "paragraph" || block.text !== ""),
  }));
}
