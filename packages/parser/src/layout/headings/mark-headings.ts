import type { Block, Inline } from "../../model/blocks.ts";
import { joinInlines } from "../../model/inlines.ts";
import { gather, groupBy } from "../../sequences.ts";
import type { PageDraft } from "../draft-page.ts";
import { labelOf } from "../text/text-kinds.ts";
import { mapText } from "../text/to-inline.ts";
import { trace } from "../trace.ts";
import { assignLevels } from "./assign-levels.ts";
import { chooseHeadings, type Heading } from "./choose-headings.ts";

/** A bookmark. Levels and pages count from 1. */
export interface OutlineEntry {
  title: string;
  level: number;
  page: number;
}

const NUMBER_ALONE = /^(?:(?:chapter|part|section|appendix) )?(?:\d+|[IVX]+|[A-Z])\.?$/i;
/** Bookmarks often leave out the number that the page prints, or add one. */
const NUMBER = /^(?:\p{L}+ )?(?:\d+|[IVX]+|[A-Z])(?:\.\d+)*[.:)]? (?=.*\p{L})/u;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

function withBookmarks(page: PageDraft, entries: OutlineEntry[] | undefined): PageDraft {
  if (!entries) return page;
  const titles = page.titles.map((title) => ({ ...title }));
  const formsOf = (text: string): string[] => [text, text.replace(NUMBER, "")].map(lettersOf);
  const byForm = [0, 1].map((form) => groupBy(titles, ({ text }) => formsOf(text)[form]));
  const taken = new Set<unknown>();
  for (const { title: bookmark, level } of entries) {
    const [title] = formsOf(bookmark)
      .flatMap((form) => byForm.flatMap((known) => (form && known.get(form)) || []))
      .filter((match) => !taken.has(match) && page.blocks[match.index]?.kind === "paragraph")
      // A running header may have the same words.
      .sort((one, other) => other.style.size - one.style.size || +one.isAside - +other.isAside);
    if (title) title.statedLevel = level;
    taken.add(title);
  }
  return { ...page, titles };
}

/** A chapter's number often stands on a line of its own, above its title. */
function isNumberOf(number: Heading, title: Heading): boolean {
  const isNext = number.page === title.page && number.index + 1 === title.index;
  return isNext && NUMBER_ALONE.test(number.text) && labelOf(title.text) === undefined;
}

const inlineOf = (block: Block | undefined): Inline => (block && "text" in block ? block.text : "");

/**
 * Turns the pages' titles into headings, in place. A number that joins its title leaves an empty
 * paragraph, so that every block keeps its index.
 */
export function markHeadings(drafts: PageDraft[], outline: OutlineEntry[]): void {
  const bookmarks = groupBy(outline, ({ page }) => page);
  const chosen = chooseHeadings(
    drafts.map((page) => withBookmarks(page, bookmarks.get(page.number))),
  );
  const headings = chosen.filter((title, at) => {
    const next = chosen[at + 1];
    if (!next || !isNumberOf(title, next)) return true;
    const { blocks } = title.page;
    const text = joinInlines([blocks[title.index], blocks[next.index]].map(inlineOf), " ");
    const boxes = gather([title, next], ({ index }) => blocks[index]?.boxes ?? []);
    blocks[title.index] = { kind: "paragraph", text: "" };
    blocks[next.index] = { kind: "paragraph", text, boxes };
    next.text = `${title.text} ${next.text}`;
    return false;
  });
  for (const [heading, level] of assignLevels(headings, drafts.length)) {
    const { page, index, statedLevel } = heading;
    const rule = `heading ${level}, ${statedLevel ? "by a tag or a bookmark" : "by its type"}`;
    trace({ kind: "heading", page: page.number, text: heading.text, rule });
    const text = mapText(inlineOf(page.blocks[index]), (lines) => lines.replaceAll("\n", " "));
    page.blocks[index] = { kind: "heading", level, text, boxes: page.blocks[index]?.boxes };
  }
}
