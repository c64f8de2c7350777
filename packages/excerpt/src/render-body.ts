import type { Document, Section } from "@attache/protocol/core";
import { defuseText } from "./defuse.ts";
import { describeOmission } from "./describe-omission.ts";
import { type Cut, selectedSections, type View } from "./view.ts";

/** A marker and all the text up to the next. It is defused whole, so no forgery spans a seam. */
interface Block {
  marker: string;
  text: string;
}

function keptSections(sections: Section[], cut: Cut): Section[] {
  const kept = sections.slice(0, cut.sections);
  const partial = sections[cut.sections];
  if (!partial || cut.characters === 0) return kept;
  return [...kept, { ...partial, markdown: partial.markdown.slice(0, cut.characters) }];
}

function join(parts: string[], separator: string): string {
  return parts.filter((part) => part !== "").join(separator);
}

function toBlocks(sections: Section[]): Block[] {
  let block: Block = { marker: "", text: "" };
  const blocks = [block];
  for (const { kind, number, markdown } of sections) {
    if (kind === "body") {
      block.text = join([block.text, markdown], "\n\n");
    } else {
      block = { marker: `<!-- ${kind} ${number} -->`, text: markdown };
      blocks.push(block);
    }
  }
  return blocks;
}

/** The sections as one text, and whether any of it had to be changed to be safe. */
export function renderSections(
  sections: Section[],
  cut: Cut | undefined,
): { body: string; defused: boolean } {
  let defused = false;
  const parts = toBlocks(cut ? keptSections(sections, cut) : sections).map(({ marker, text }) => {
    const safe = defuseText(text);
    defused ||= safe !== text;
    return join([marker, safe], "\n");
  });
  if (cut) parts.push(`<!-- truncated: ${describeOmission(sections, cut)} -->`);
  return { body: join(parts, "\n\n"), defused };
}

/** The text that a View stands for, with markers and without the wrapper. Counts nothing. */
export function renderBody(document: Document, view: View): string {
  return renderSections(selectedSections(document, view), view.cut).body;
}
