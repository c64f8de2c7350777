import type { Block, Cell, Inline, Picture } from "../blocks.ts";

/** The pictures that a block shows, in order. Rows that can be read only once are left unread. */
export function picturesIn(block: Block): Picture[] {
  const found: Picture[] = [];
  visitBlock(block, found);
  return found;
}

function visitBlock(block: Block, found: Picture[]): void {
  if (block.kind === "picture") found.push(block);
  else if ("blocks" in block) for (const inner of block.blocks) visitBlock(inner, found);
  else if (block.kind !== "table") visitInline(block.text, found);
  else if (Array.isArray(block.rows)) {
    for (const row of block.rows) {
      if (typeof row !== "string") for (const cell of row) visitCell(cell, found);
    }
  }
}

function visitCell(cell: Cell, found: Picture[]): void {
  if (Array.isArray(cell)) visitInline(cell, found);
  else if (typeof cell === "object" && "blocks" in cell) {
    for (const block of cell.blocks) visitBlock(block, found);
  }
}

function visitInline(inline: Inline, found: Picture[]): void {
  if (typeof inline === "string") return;
  for (const run of inline) if (run.kind === "picture" && !run.hidden) found.push(run);
}
