import type { Part } from "../model/blocks.ts";
import { gather } from "../sequences.ts";
import type { PageDraft } from "./draft-page.ts";
import { markHeadings, type OutlineEntry } from "./headings/mark-headings.ts";
import { mendSplitWords } from "./headings/mend-split-words.ts";
import { adoptEdgeRows } from "./tables/adopt-edge-rows.ts";
import { continueTables } from "./tables/continue-tables.ts";
import { numberIcons } from "./tables/icons.ts";
import { settleHyphens } from "./text/settle-hyphens.ts";
import { spellingOf } from "./text/spelling.ts";

export type { OutlineEntry };

/** The one pass over all of a file's pages, given in order. It uses the drafts up. */
export function finishPages(drafts: PageDraft[], outline: OutlineEntry[] = []): Part[] {
  const atEachBreak = (join: (before: PageDraft, page: PageDraft) => void): void => {
    for (const [at, page] of drafts.entries()) {
      const before = drafts[at - 1];
      if (before?.number === page.number - 1) join(before, page);
    }
  };
  atEachBreak(adoptEdgeRows);
  markHeadings(drafts, outline);
  const all = gather(drafts, ({ blocks }) => blocks);
  const spelling = spellingOf(all);
  settleHyphens(all, spelling);
  mendSplitWords(all, spelling);
  numberIcons(all);
  atEachBreak(continueTables);
  return drafts.map(({ number, blocks }) => ({
    kind: "page",
    number,
    blocks: blocks.filter((block) => block.kind !== "paragraph" || block.text !== ""),
  }));
}
