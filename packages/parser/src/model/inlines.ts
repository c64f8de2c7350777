import { type Block, CELL_SEPARATOR, type Cell, type Inline, type Run } from "./blocks.ts";

export function runsOf(inline: Inline): Run[] {
  return typeof inline === "string" ? [{ text: inline }] : inline;
}

/** Whether a run leaves anything but white space in the text. */
export function isShown(run: Run): boolean {
  return !run.hidden && (run.kind !== undefined || /\S/.test(run.text));
}

export function joinInlines(inlines: readonly Inline[], separator: string): Run[] {
  return inlines.flatMap((inline, index) =>
    index === 0 ? runsOf(inline) : [{ text: separator }, ...runsOf(inline)],
  );
}

/** Text under a label, such as `Axes: Year`; nothing without text. */
export function labelledText(label: string, text: Inline): Block[] {
  return text.length > 0 ? [{ kind: "aside", label, blocks: [{ kind: "paragraph", text }] }] : [];
}

/** The runs of blocks on one line each, for places that hold no structure. Reads tables' rows. */
export function linesOf(blocks: readonly Block[]): Run[][] {
  return blocks.flatMap((block): Run[][] => {
    if (block.kind === "picture") return [[block]];
    if (block.kind === "item") return [joinInlines([block.marker ?? "-", block.text], " ")];
    if ("blocks" in block) return linesOf(block.blocks);
    if (block.kind !== "table") return [runsOf(block.text)];
    return Array.from(block.rows, (row) => {
      const cells = typeof row === "string" ? row.split(CELL_SEPARATOR) : row;
      return joinInlines(Array.from(cells, inlineOfCell), " | ");
    });
  });
}

function inlineOfCell(cell: Cell): Inline {
  if (typeof cell === "string" || Array.isArray(cell)) return cell;
  return cell && "blocks" in cell ? joinInlines(linesOf(cell.blocks), " ") : "";
}
