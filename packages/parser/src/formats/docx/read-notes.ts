import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { comment, joinBlocks, labelled, note } from "../../model/markdown/index.ts";
import { toCellText, toMarkdown } from "./blocks.ts";
import type { DocumentContext, PartContext } from "./context.ts";
import type { NoteKind } from "./note-labels.ts";
import { Story } from "./story.ts";
import { openPart, walkPart } from "./walk-part.ts";

/** The footnotes, endnotes or comments in the order of their marks, then those that have no mark. */
export async function readNotes(
  kind: NoteKind,
  part: string,
  document: DocumentContext,
): Promise<string> {
  const context = await openPart(part, document);
  const { labels, removed } = document.notes[kind];
  const texts = new Map<string, string>();
  const unmarked: string[] = [];
  await walkPart(part, context, (element) => {
    const id = element.attribute("w:id") ?? "";
    const isSeparator = (element.attribute("w:type") ?? "normal") !== "normal";
    if (isSeparator || (removed.has(id) && !labels.has(id))) return;
    const markdown =
      kind === "comment"
        ? commentOf(element, context)
        : toMarkdown(Story.read(element, context), context.tally);
    if (labels.has(id) && !texts.has(id)) texts.set(id, markdown);
    else unmarked.push(kind === "comment" ? markdown : labelled(`Unreferenced ${kind}`, markdown));
  });
  return joinBlocks([
    ...[...labels].map(([id, label]) => note(label, texts.get(id) ?? "")),
    ...unmarked,
  ]);
}

function commentOf(element: XmlElement, context: PartContext): string {
  return comment({
    text: toCellText(Story.read(element, context)),
    author: element.attribute("w:author"),
    on: context.commentRanges.quote(element.attribute("w:id") ?? ""),
  });
}
