import {
  heading,
  listItem,
  paragraph,
  singleLine,
  TableWriter,
} from "../../model/markdown/index.ts";
import type { Tally } from "./tally.ts";

export type Block =
  | { kind: "paragraph"; text: string }
  | { kind: "heading"; text: string; level: number }
  | { kind: "item"; text: string; depth: number; marker: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "markdown"; text: string };

export function toMarkdown(blocks: readonly Block[], tally: Tally): string {
  /** The depths of the items that the next one may belong to, so that no indent is skipped. */
  let depths: number[] = [];
  const pieces = blocks.map((block, index) => {
    const gap = depths.length > 0 && block.kind === "item" ? "\n" : "\n\n";
    depths =
      block.kind === "item" ? [...depths.filter((depth) => depth < block.depth), block.depth] : [];
    return (index === 0 ? "" : gap) + markdownOf(block, depths.length - 1, tally);
  });
  return pieces.join("");
}

function markdownOf(block: Block, depth: number, tally: Tally): string {
  switch (block.kind) {
    case "paragraph":
      return paragraph(block.text);
    case "heading":
      return heading(block.level, block.text);
    case "item":
      return listItem(depth, block.text, block.marker);
    case "table": {
      const writer = new TableWriter();
      for (const cells of block.rows) writer.addRow(cells);
      tally.check(writer.characters);
      return writer.toString();
    }
    case "markdown":
      return block.text;
  }
}

/** Blocks as the lines of a table cell, which can hold no structure of its own. */
export function toCellText(blocks: readonly Block[]): string {
  return blocks.map(linesOf).join("\n");
}

function linesOf(block: Block): string {
  switch (block.kind) {
    case "paragraph":
    case "heading":
      return block.text;
    case "item":
      return `${block.marker} ${block.text}`.trimEnd();
    case "table":
      return block.rows.map((cells) => cells.map(singleLine).join(" | ")).join("\n");
    case "markdown":
      return block.text.replace(/^\|(?: --- \|)+$/gm, "").replaceAll("\\|", "|");
  }
}
