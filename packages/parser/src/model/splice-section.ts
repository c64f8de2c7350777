import type { IndexedBlock } from "@attache/protocol/core";
import type { ReadSection } from "../reading.ts";

/** New text for a stretch of one block. */
export interface Edit {
  start: number;
  end: number;
  markdown: string;
  /** The index of the new text, if it takes the place of the whole block. */
  blocks?: IndexedBlock[];
}

export function shiftBlock(block: IndexedBlock, by: number): IndexedBlock {
  return { ...block, start: block.start + by, end: block.end + by };
}

/** What was read from a picture stands where the picture does, whatever its place within it. */
function inPlaceOf({ start, page, boxes }: IndexedBlock, inner: IndexedBlock): IndexedBlock {
  const { boxes: _boxes, rowBoxes: _rowBoxes, ...unplaced } = shiftBlock(inner, start);
  return { ...unplaced, ...(page && { page }), ...(boxes && { boxes }) };
}

/** Applies edits, given in order, to a section's text and to its index. */
export function spliceSection<Text extends Pick<ReadSection, "markdown" | "blocks">>(
  section: Text,
  edits: Edit[],
): Text {
  const pieces: string[] = [];
  const blocks: IndexedBlock[] = [];
  let copied = 0;
  let shift = 0;
  let next = 0;
  for (const block of section.blocks ?? []) {
    const moved = shiftBlock(block, shift);
    let replacement = [moved];
    for (let edit = edits[next]; edit && edit.start < block.end; edit = edits[++next]) {
      const growth = edit.markdown.length - (edit.end - edit.start);
      pieces.push(section.markdown.slice(copied, edit.start), edit.markdown);
      copied = edit.end;
      shift += growth;
      moved.end += growth;
      if (moved.headerLength && edit.start < block.start + (block.headerLength ?? 0)) {
        moved.headerLength += growth;
      }
      replacement = edit.blocks?.map((inner) => inPlaceOf(moved, inner)) ?? replacement;
    }
    blocks.push(...replacement);
  }
  return { ...section, markdown: pieces.join("") + section.markdown.slice(copied), blocks };
}
