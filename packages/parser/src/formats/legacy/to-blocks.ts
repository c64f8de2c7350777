import type * as Anydoc from "@firecrawl/anydoc";
import { type Block, type Cell, MERGED_FROM_ABOVE, type Run } from "../../model/blocks.ts";
import { formatOrdinal } from "../../ooxml/format-ordinal.ts";
import { StandIns } from "./stand-ins.ts";

const NUMBER_FORMATS: Record<string, string> = {
  lowerAlpha: "lowerLetter",
  upperAlpha: "upperLetter",
};

/** anydoc's document as blocks, followed by its notes. */
export function toBlocks(document: Anydoc.Document, standIns = new StandIns()): Block[] {
  const labels = new Map<string, string>();

  function blocksOf(blocks: readonly Anydoc.Block[], depth = 0): Block[] {
    return blocks.flatMap((block): Block[] => {
      if (block.list) return itemsOf(block.list, depth);
      if (block.table) return [{ kind: "table", rows: block.table.grid.map(cellsOf) }];
      if (block.blocks) return blocksOf(block.blocks);
      const text = block.text ? standIns.resolve(block.text) : runsOf(block.content ?? []);
      return [
        block.level ? { kind: "heading", level: block.level, text } : { kind: "paragraph", text },
      ];
    });
  }

  function itemsOf(list: Anydoc.List, depth: number): Block[] {
    const kind: string = list.marker;
    return list.items.flatMap(({ blocks, markerLabel }, index) => {
      const [first, ...rest] = blocksOf(blocks, depth + 1);
      if (first?.kind !== "paragraph") return first ? [first, ...rest] : [];
      const number = formatOrdinal(list.start + index, NUMBER_FORMATS[kind] ?? kind);
      const marker = kind === "bullet" ? undefined : (markerLabel ?? `${number}.`);
      return [{ kind: "item", depth, marker, text: first.text }, ...rest];
    });
  }

  /** The grid has a slot for each cell that a span covers. */
  function cellsOf(slots: Anydoc.CellSlot[], row: number): Cell[] {
    return slots.map(({ cell, originRow = row }) =>
      originRow < row ? MERGED_FROM_ABOVE : { blocks: blocksOf(cell?.blocks ?? []) },
    );
  }

  function runsOf(inlines: readonly Anydoc.Inline[], link?: string): Run[] {
    return inlines.flatMap(({ kind, text, style, content, target, alt, noteId }): Run[] => {
      if (content)
        return runsOf(content, String(target?.kind) === "anchor" ? undefined : target?.value);
      if (String(kind) === "image") return [{ kind: "picture", alternativeText: alt }];
      if (String(kind) === "lineBreak") return [{ text: "\n" }];
      if (noteId === undefined)
        return standIns.resolve(text ?? "", { link, struck: style?.strike });
      return [{ kind: "note", label: labelOf(noteId) }];
    });
  }

  function labelOf(id: string): string {
    const label = labels.get(id) ?? String(labels.size + 1);
    labels.set(id, label);
    return label;
  }

  const body = blocksOf(document.blocks);
  const notes = document.notes
    .filter(({ id }) => labels.has(id))
    .map(({ id, blocks }) => ({
      kind: "note" as const,
      label: labelOf(id),
      blocks: blocksOf(blocks),
    }));
  return [...body, ...notes.sort((one, other) => Number(one.label) - Number(other.label))];
}
