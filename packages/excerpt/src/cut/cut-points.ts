import type { Section } from "@attache/protocol/core";
import { characterStart, LONGEST_WORD } from "../pieces/break-text.ts";
import { blockAt, blocksOf } from "../structure/blocks-of.ts";
import { countBefore } from "../structure/count-before.ts";
import { headerEndOf } from "../structure/table-rows.ts";
import { type Cut, sectionAt } from "../view.ts";

/** What a marker adds to a section's length, so that empty pages take up room too. */
const MARKER_LENGTH = 18;

/** The sections' length on the scale that `cutAt` takes. */
export function lengthOf(sections: Section[]): number {
  return sections.reduce((sum, { markdown }) => sum + MARKER_LENGTH + markdown.length, 0);
}

/** The last cut between characters at or before `position`, which is under `lengthOf(sections)`. */
export function cutAt(sections: Section[], position: number): Cut {
  let offset = position;
  for (const [index, { markdown }] of sections.entries()) {
    offset -= MARKER_LENGTH;
    if (offset < markdown.length) {
      return { sections: index, characters: offset > 0 ? characterStart(markdown, offset) : 0 };
    }
    offset -= markdown.length;
  }
  throw new RangeError("The position lies past the end of the text.");
}

/** The last end of a block up to `offset` that parts no heading from what follows it. */
function lastBlockEnd(section: Section, offset: number): number {
  const blocks = blocksOf(section);
  let at = countBefore(blocks, ({ end }) => end <= offset) - 1;
  while (blocks[at]?.kind === "heading") at--;
  return section.markdown.slice(0, blocks[at]?.end ?? 0).trimEnd().length;
}

/** The same for the end of a line. A table keeps its header and a row, or nothing. */
function lastLineEnd(section: Section, offset: number): number {
  const end = section.markdown.lastIndexOf("\n", offset);
  const block = blockAt(section, end);
  const isWithin = block && block.kind !== "heading" && end > headerEndOf(block);
  return Math.max(isWithin ? end : 0, lastBlockEnd(section, offset));
}

function lastWordEnd(text: string, offset: number): number {
  const from = Math.max(0, offset - LONGEST_WORD);
  const index = text.slice(from, offset + 1).search(/(?<=\S)\s+\S*$/);
  return index < 0 ? offset : from + index;
}

/** The nearest ends of each kind at or before `cut`. */
export function endsBefore(
  sections: Section[],
  cut: Cut,
): Record<"section" | "block" | "line" | "word", Cut> {
  const section = sectionAt({ sections }, cut.sections);
  const at = (characters: number): Cut => ({ ...cut, characters });
  return {
    section: at(0),
    block: at(lastBlockEnd(section, cut.characters)),
    line: at(lastLineEnd(section, cut.characters)),
    word: at(lastWordEnd(section.markdown, cut.characters)),
  };
}
