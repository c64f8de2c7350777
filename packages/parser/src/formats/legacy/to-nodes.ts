import type { Block, Document, Inline, List, Table } from "@firecrawl/anydoc";
import type { OfficeContentNode } from "officeparser";
import { formatOrdinal } from "../../ooxml/format-ordinal.ts";

type Notes = ReadonlyMap<string, OfficeContentNode>;

const NUMBER_FORMATS: Record<string, string> = {
  lowerAlpha: "lowerLetter",
  upperAlpha: "upperLetter",
};

/** anydoc's document in the shape of officeparser's tree, so that one writer serves both. */
export function toNodes(document: Document): OfficeContentNode[] {
  const notes: Notes = new Map(
    document.notes.map(({ id, blocks }) => [
      id,
      { type: "note", children: blockNodes(blocks, new Map()) },
    ]),
  );
  return blockNodes(document.blocks, notes);
}

function blockNodes(blocks: readonly Block[], notes: Notes, depth = 0): OfficeContentNode[] {
  return blocks.flatMap((block): OfficeContentNode[] => {
    if (block.list) return listNodes(block.list, notes, depth);
    if (block.table) return [tableNode(block.table, notes)];
    if (block.blocks) return [{ type: "note", children: blockNodes(block.blocks, notes) }];
    if (block.text) return [{ type: "code", text: block.text }];
    const children = inlineNodes(block.content ?? [], notes);
    if (block.level) return [{ type: "heading", children, metadata: { level: block.level } }];
    return [{ type: "paragraph", children }];
  });
}

function listNodes(list: List, notes: Notes, depth: number): OfficeContentNode[] {
  const kind: string = list.marker;
  return list.items.flatMap(({ blocks, markerLabel }, itemIndex) => {
    const [first, ...rest] = blockNodes(blocks, notes, depth + 1);
    if (first?.type !== "paragraph") return first ? [first, ...rest] : [];
    const number = formatOrdinal(list.start + itemIndex, NUMBER_FORMATS[kind] ?? kind);
    const metadata = {
      listType: kind === "bullet" ? "unordered" : "ordered",
      marker: markerLabel ?? `${number}.`,
      indentation: depth,
      itemIndex,
      listId: "",
      alignment: "left",
    } as const;
    return [{ type: "list", children: first.children, metadata }, ...rest];
  });
}

/** The grid already has a slot for each cell that a span covers. */
function tableNode({ grid }: Table, notes: Notes): OfficeContentNode {
  const rows = grid.map(
    (slots): OfficeContentNode => ({
      type: "row",
      children: slots.map(({ cell }) => ({
        type: "cell",
        children: blockNodes(cell?.blocks ?? [], notes),
      })),
    }),
  );
  return { type: "table", children: rows };
}

function inlineNodes(inlines: readonly Inline[], notes: Notes, link?: string): OfficeContentNode[] {
  return inlines.flatMap((inline): OfficeContentNode[] => {
    const { text, style, content, target, alt, noteId } = inline;
    if (content) {
      const isWithinFile = String(target?.kind) === "anchor";
      return inlineNodes(content, notes, isWithinFile ? undefined : target?.value);
    }
    if (alt) return [{ type: "image", metadata: { altText: alt, attachmentName: "" } }];
    if (String(inline.kind) === "lineBreak") return [{ type: "break" }];
    const note = noteId === undefined ? undefined : notes.get(noteId);
    const formatting = { strikethrough: style?.strike };
    return [{ type: "text", text, formatting, metadata: { link }, notes: note && [note] }];
  });
}
