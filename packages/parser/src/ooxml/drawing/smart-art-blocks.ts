import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block } from "../../model/blocks.ts";
import { groupBy } from "../../sequences.ts";
import type { OfficePackage } from "../office-package.ts";
import { drawingRuns } from "./drawing-blocks.ts";

/** SmartArt as a nested list, from its data part (the `r:dm` of `dgm:relIds`). */
export async function smartArtBlocks(officePackage: OfficePackage, part: string): Promise<Block[]> {
  const model = await officePackage.tree(part);
  if (!model) return [];
  const points = model.findAll("dgm:pt");
  const unread = new Map(points.map((point) => [point.attribute("modelId"), point]));
  const connections = connectionsByParent(model);
  const roots = points.filter((point) => point.attribute("type") === "doc");
  // Points that no connection reaches follow the tree, so that none is lost.
  const pending = [...roots, ...points]
    .map((point) => ({ id: point.attribute("modelId"), depth: 0 }))
    .reverse();
  const items: Block[] = [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const point = unread.get(next.id);
    if (!point) continue;
    unread.delete(next.id);
    const text = drawingRuns(point.child("dgm:t"));
    if (text.length > 0) items.push({ kind: "item", depth: next.depth, text });
    const depth = next.depth + (text.length > 0 ? 1 : 0);
    const children = connections.get(next.id)?.flatMap(pointsOf) ?? [];
    for (const id of children.reverse()) pending.push({ id, depth });
  }
  return items;
}

function connectionsByParent(model: XmlElement): Map<string | undefined, XmlElement[]> {
  const order = (connection: XmlElement): number => Number(connection.attribute("srcOrd")) || 0;
  const connections = model
    .findAll("dgm:cxn")
    .filter((connection) => (connection.attribute("type") ?? "parOf") === "parOf")
    .sort((first, second) => order(first) - order(second));
  return groupBy(connections, (connection) => connection.attribute("srcId"));
}

/** Each child stands between the labels of the arrows that lead to and from it. */
function pointsOf(connection: XmlElement): (string | undefined)[] {
  return ["parTransId", "destId", "sibTransId"].map((name) => connection.attribute(name));
}
