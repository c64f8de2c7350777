import type { Document, Section } from "@attache/protocol/core";
import { type Span, sectionAt } from "../view.ts";
import { blocksOf } from "./blocks-of.ts";
import { countBefore } from "./count-before.ts";

export interface Heading {
  span: Span;
  level: number;
  title: string;
  parent: Heading | undefined;
}

interface Outline {
  headings: Heading[];
  /** For each section, the first section whose headings reach it. */
  reach: number[];
}

type Sections = Pick<Document, "sections">;

const outlines = new WeakMap<Section[], Outline>();

/** A heading holds over a page break, but not on the next slide, sheet or file. */
function continues(section: Section, previous: Section | undefined): boolean {
  const isApart = ({ kind }: Section) => kind === "slide" || kind === "sheet";
  return !!previous && previous.file === section.file && !isApart(section) && !isApart(previous);
}

function readOutline(sections: Section[]): Outline {
  const outline: Outline = { headings: [], reach: [] };
  let parent: Heading | undefined;
  for (const [index, section] of sections.entries()) {
    const isContinued = continues(section, sections[index - 1]);
    if (!isContinued) parent = undefined;
    outline.reach.push(isContinued ? (outline.reach.at(-1) ?? 0) : index);
    for (const { kind, start, end, level = 1, title = "" } of blocksOf(section)) {
      if (kind !== "heading") continue;
      while (parent && parent.level >= level) parent = parent.parent;
      parent = { span: [index, start, end], level, title, parent };
      outline.headings.push(parent);
    }
  }
  return outline;
}

export function outlineOf({ sections }: Sections): Outline {
  const outline = outlines.get(sections) ?? readOutline(sections);
  outlines.set(sections, outline);
  return outline;
}

/** The headings that a span stands under, outermost first. Those that open it count too. */
export function headingsAbove(document: Sections, [section, start, end]: Span): Heading[] {
  const blocks = blocksOf(sectionAt(document, section));
  let at = countBefore(blocks, (block) => block.end <= start);
  let offset = start;
  for (
    let block = blocks[at];
    block?.kind === "heading" && block.start < end;
    block = blocks[++at]
  ) {
    offset = block.start;
  }
  const { headings, reach } = outlineOf(document);
  const earlier = countBefore(headings, ({ span }) => (span[0] - section || span[1] - offset) <= 0);
  let heading = headings[earlier - 1];
  if (heading && heading.span[0] < (reach[section] ?? 0)) return [];
  const above: Heading[] = [];
  for (; heading; heading = heading.parent) above.unshift(heading);
  return above;
}
