import type { OfficeContentNode } from "officeparser";
import type { Slide } from "../pptx/write-slide.ts";
import type { TreeWriter } from "./tree-writer.ts";

/** A slide of officeparser's tree, with its title first. */
export function slideOfNode(node: OfficeContentNode, writer: TreeWriter): Slide {
  const { children = [] } = node;
  const titles = children
    .filter((child) => child.type === "heading")
    .map((title) => ({ ...title, metadata: { level: 1 } }));
  const rest = children.filter(({ type }) => type !== "heading");
  return {
    body: writer.blocks([...titles, ...rest]),
    notes: writer.blocks(node.notes),
    comments: [...writer.comments(node.comments), writer.takeAsides()],
    hidden: node.type === "slide" && node.metadata?.hidden,
  };
}
