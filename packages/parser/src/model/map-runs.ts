import type { Block, Cell, Inline, Run } from "./blocks.ts";

/** A copy of blocks with each run and picture changed. It holds its tables' rows, to be read again. */
export function mapRuns(blocks: readonly Block[], change: (run: Run) => Run | Run[]): Block[] {
  const mapInline = (inline: Inline): Inline =>
    typeof inline === "string" ? inline : inline.flatMap(change);
  const mapCell = (cell: Cell): Cell => {
    if (typeof cell === "string" || Array.isArray(cell)) return mapInline(cell);
    return cell && "blocks" in cell ? { blocks: mapRuns(cell.blocks, change) } : cell;
  };
  return blocks.map((block): Block => {
    switch (block.kind) {
      case "code":
      case "verbatim":
        return block;
      case "picture":
        return { kind: "paragraph", text: mapInline([block]) };
      case "note":
      case "aside":
        return { ...block, blocks: mapRuns(block.blocks, change) };
      case "table":
        return {
          ...block,
          rows: Array.from(block.rows, (row) => (typeof row === "string" ? row : row.map(mapCell))),
        };
      default:
        return { ...block, text: mapInline(block.text) };
    }
  });
}
