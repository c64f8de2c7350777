import type { Block, Run } from "../blocks.ts";
import { joinInlines, linesOf } from "../inlines.ts";
import { plainText } from "../plain-text.ts";
import { overlaps } from "./backdrops.ts";
import type { Place } from "./reading-order.ts";
import type { ConnectorEnd, Shape } from "./slide-part.ts";

/** In points. An end or a label that is this close to something belongs to it. */
const REACH = 6;
/** In characters. A longer text keeps its own place, and its start names it. */
const LONGEST_NAME = 80;
/** In characters. Separates "Yes" or "if late" beside an arrow from a remark. */
const LONGEST_LABEL = 20;
/** Past this many, as in a drawing, ends and labels are not looked for by place. */
const MOST_SEARCHED = 400;

interface Link {
  from: Shape;
  to: Shape;
  sign: "→" | "↔" | "—";
  place?: Place;
  label?: Shape;
}

/** Boxes that connectors join become one list of what leads to what, such as `Order → Payment`. */
export function withConnections(shapes: readonly Shape[]): readonly Shape[] {
  if (!shapes.some(({ connector }) => connector)) return shapes;
  const boxes = shapes.filter((shape) => !shape.connector && !shape.role && textOf(shape) !== "");
  const nearby = shapes.length > MOST_SEARCHED ? [] : boxes;
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const boxAt = ({ id, point }: ConnectorEnd, hasArrow: boolean): Shape | undefined => {
    if (id !== undefined) return byId.get(id);
    // A plain line that is not glued to a box may only divide the slide.
    const touched = nearby.filter(({ place }) => hasArrow && point && isAtEdge(point, place));
    return touched.length === 1 ? touched[0] : undefined;
  };
  const links = shapes.flatMap((shape): Link[] => {
    const [start, end] = shape.connector ?? [];
    if (!start || !end) return [];
    const ends = [start, end].map((each) => boxAt(each, start.hasArrow || end.hasArrow));
    const [from, to] = start.hasArrow && !end.hasArrow ? ends.reverse() : ends;
    if (!from || !to || from === to) return [];
    const sign = start.hasArrow !== end.hasArrow ? "→" : end.hasArrow ? "↔" : "—";
    return [{ from, to, sign, place: shape.place, label: textOf(shape) ? shape : undefined }];
  });
  if (links.length === 0) return shapes;
  const joined = new Set(links.flatMap(({ from, to }) => [from, to]));
  for (const box of nearby) if (!joined.has(box)) offerAsLabel(box, links);
  const told = new Set([...[...joined].filter(fitsInName), ...links.map(({ label }) => label)]);
  const blocks: Block[] = [{ kind: "aside", label: "Diagram", blocks: chainsOf(links) }];
  return [...shapes.filter((shape) => !told.has(shape)), { blocks, place: boundsOf([...joined]) }];
}

/** A short text without a fill of its own, beside just one connector, is that one's label. */
function offerAsLabel(box: Shape, links: Link[]): void {
  const { place: own, isFilled } = box;
  if (!own || isFilled || !fitsInName(box) || textOf(box).length > LONGEST_LABEL) return;
  const [link, other] = links.filter(({ place }) => place && overlaps(widened(place, REACH), own));
  if (link && !other) link.label ??= box;
}

/** Each path from where the flow starts, as far as it goes without a branch. */
function chainsOf(links: Link[]): Block[] {
  const onward = new Map<Shape, Link[]>();
  for (const link of links) onward.set(link.from, [...(onward.get(link.from) ?? []), link]);
  const reached = new Set(links.map(({ to }) => to));
  const starts = [...onward.keys()].sort((one, other) => +reached.has(one) - +reached.has(other));
  const pending = starts.flatMap((start) => onward.get(start) ?? []).reverse();
  const written = new Set<Link>();
  const chains: Run[][] = [];
  let last: Shape | undefined;
  for (let link = pending.pop(); link; link = pending.pop()) {
    if (written.has(link)) continue;
    written.add(link);
    if (link.from !== last || onward.get(last)?.length !== 1) chains.push(nameOf(link.from));
    const label = link.label ? [{ text: " (" }, ...nameOf(link.label), { text: ")" }] : [];
    chains.at(-1)?.push(...label, { text: ` ${link.sign} ` }, ...nameOf(link.to));
    last = link.to;
    pending.push(...(onward.get(last)?.toReversed() ?? []));
  }
  return chains.map((text) => ({ kind: "item", depth: 0, text }));
}

function textOf({ blocks }: Shape): string {
  const texts = blocks.map((block) => ("text" in block ? plainText(block.text) : ""));
  return texts.join(" ").replace(/\s+/g, " ").trim();
}

function fitsInName(shape: Shape): boolean {
  return (
    shape.blocks.every(({ kind }) => kind === "paragraph") && textOf(shape).length <= LONGEST_NAME
  );
}

function nameOf(shape: Shape): Run[] {
  const text = textOf(shape);
  if (!fitsInName(shape)) return [{ text: text.replace(/(?<=^.{40}\S*) .*/, "…") }];
  return joinInlines(linesOf(shape.blocks), ", ").map((run) =>
    run.kind ? run : { ...run, text: run.text.replaceAll("\n", " ") },
  );
}

function isAtEdge([x, y]: [number, number], place: Place | undefined): boolean {
  const point = { x, y, width: 0, height: 0 };
  return (
    !!place && overlaps(point, widened(place, REACH)) && !overlaps(point, widened(place, -REACH))
  );
}

function widened({ x, y, width, height }: Place, by: number): Place {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function boundsOf(shapes: Shape[]): Place | undefined {
  const [first, ...rest] = shapes.flatMap(({ place }) => place ?? []);
  return (
    first &&
    rest.reduce((all, one) => {
      const [x, y] = [Math.min(all.x, one.x), Math.min(all.y, one.y)];
      const width = Math.max(all.x + all.width, one.x + one.width) - x;
      return { x, y, width, height: Math.max(all.y + all.height, one.y + one.height) - y };
    }, first)
  );
}
