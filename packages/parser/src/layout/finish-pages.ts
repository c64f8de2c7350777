import type { Part } from "../model/blocks.ts";
import type { PageDraft } from "./draft-page.ts";

/** The one pass over all of a file's pages, given in order. */
export function finishPages(drafts: PageDraft[]): Part[] {
  return drafts.map(({ number, blocks }) => ({ kind: "page", number, blocks }));
}
