import type { OfficeContentNode } from "officeparser";
import { table } from "../../model/markdown/index.ts";
import type { TreeWriter } from "../office/tree-writer.ts";
import type { OutlineCell, SlideOutline } from "./ppt-outline.ts";

/**
 * Deals anydoc's nodes, which run on without a break, out to the slides whose raw texts they
 * match. Throws a RangeError if the two disagree.
 */
export function splitSlides(
  nodes: readonly OfficeContentNode[],
  outlines: readonly SlideOutline[],
  writer: TreeWriter,
): OfficeContentNode[] {
  // anydoc's notes are placed by an id that some writers leave out; the outline has them too.
  const queue = nodes.filter(({ type }) => type !== "note").reverse();
  const slides = outlines.map(({ items, hidden, notes }, index): OfficeContentNode => {
    const children = items.flatMap((item) =>
      typeof item === "string" ? take(queue, item) : [tableNode(item, queue, writer)],
    );
    return {
      type: "slide",
      children: children.filter(isNotField),
      notes: [{ type: "paragraph", text: notes }],
      metadata: { slideNumber: index + 1, hidden },
    };
  });
  if (queue.some((node) => visible(textOf(node))))
    throw new RangeError("Some text belongs to no slide.");
  return slides;
}

function take(queue: OfficeContentNode[], text: string): OfficeContentNode[] {
  const taken: OfficeContentNode[] = [];
  for (let rest = visible(text); rest !== ""; ) {
    const node = queue.pop();
    const start = node ? visible(textOf(node)) : "";
    if (!node || !rest.startsWith(start)) throw new RangeError("A slide's text is missing.");
    taken.push(node);
    rest = rest.slice(start.length);
  }
  return taken;
}

function tableNode(
  cells: readonly OutlineCell[],
  queue: OfficeContentNode[],
  writer: TreeWriter,
): OfficeContentNode {
  const edges = (side: "top" | "left"): number[] =>
    [...new Set(cells.map((cell) => cell[side]))].sort((first, second) => first - second);
  const lefts = edges("left");
  const rowByTop = new Map(edges("top").map((top): [number, string[]] => [top, []]));
  for (const { text, top, left } of cells) {
    const row = rowByTop.get(top) ?? [];
    const column = lefts.indexOf(left);
    row[column] = `${row[column] ?? ""}\n${writer.blocks(take(queue, text))}`.trim();
  }
  return { type: "table", rawContent: table(rowByTop.values()) };
}

function textOf({ text, children = [] }: OfficeContentNode): string {
  return text ?? children.map(textOf).join("");
}

function visible(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cf}]+/gu, "");
}

/** An asterisk stands for a slide number, date or footer that PowerPoint fills in. */
function isNotField(node: OfficeContentNode): boolean {
  return node.type !== "paragraph" || textOf(node).trim() !== "*";
}
