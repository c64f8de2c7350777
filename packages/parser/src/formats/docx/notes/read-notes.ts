import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block } from "../../../model/blocks.ts";
import { joinInlines, linesOf } from "../../../model/inlines.ts";
import type { DocumentContext, PartContext } from "../context.ts";
import { Story } from "../text/story.ts";
import { openPart, walkPart } from "../xml/walk-part.ts";
import type { NoteKind } from "./note-labels.ts";

/** The footnotes, endnotes or comments in the order of their marks, then those that have no mark. */
export async function readNotes(
  kind: NoteKind,
  part: string,
  document: DocumentContext,
): Promise<Block[]> {
  const context = await openPart(part, document);
  const { labels, removed } = document.notes[kind];
  const blocksById = new Map<string, Block[]>();
  const unmarked: Block[] = [];
  await walkPart(part, context, (element) => {
    const id = element.attribute("w:id") ?? "";
    const isSeparator = (element.attribute("w:type") ?? "normal") !== "normal";
    if (isSeparator || (removed.has(id) && !labels.has(id))) return;
    const blocks =
      kind === "comment" ? [commentOf(element, context)] : Story.read(element, context);
    if (labels.has(id) && !blocksById.has(id)) blocksById.set(id, blocks);
    else if (kind === "comment") unmarked.push(...blocks);
    else unmarked.push({ kind: "aside", label: `Unreferenced ${kind}`, blocks });
  });
  const marked = [...labels].map(
    ([id, label]): Block => ({ kind: "note", label, blocks: blocksById.get(id) ?? [] }),
  );
  return [...marked, ...unmarked];
}

function commentOf(element: XmlElement, context: PartContext): Block {
  return {
    kind: "comment",
    text: joinInlines(linesOf(Story.read(element, context)), "\n"),
    author: element.attribute("w:author"),
    on: context.commentRanges.quote(element.attribute("w:id") ?? ""),
  };
}
