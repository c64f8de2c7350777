import type { Block, Part } from "../blocks.ts";
import { withConnections } from "./connections.ts";
import { inReadingOrder, type Place } from "./reading-order.ts";

export interface Shape {
  blocks: Block[];
  place?: Place;
  /** A margin is a header, a footer or a date. */
  role?: "title" | "margin";
  /** What connectors call it. */
  id?: string | number;
  isFilled?: boolean;
  /** The start and the end of a line that may join two other shapes. */
  connector?: [ConnectorEnd, ConnectorEnd];
}

export interface ConnectorEnd {
  /** Of the shape that it is glued to. */
  id?: string | number;
  point?: [x: number, y: number];
  hasArrow: boolean;
}

export interface Slide {
  shapes: Shape[];
  notes?: Block[];
  comments?: Block[];
  hidden?: boolean;
}

/** Titles first and margins last, wherever they stand. */
export function arrangeShapes(shapes: readonly Shape[]): Block[] {
  return (["title", undefined, "margin"] as const)
    .flatMap((role) =>
      inReadingOrder(shapes.filter((shape) => shape.role === role && shape.blocks.length > 0)),
    )
    .flatMap(({ blocks }) => blocks);
}

/** A slide, in whichever format it came. `index` counts from 0. */
export function slidePart(slide: Slide, index: number): Part {
  const { shapes, notes = [], comments = [], hidden } = slide;
  const blocks = arrangeShapes(withConnections(shapes));
  if (notes.length > 0) blocks.push({ kind: "aside", label: "Speaker notes", blocks: notes });
  for (const comment of comments) blocks.push(comment);
  if (hidden && blocks.length > 0) blocks.unshift({ kind: "paragraph", text: "(Hidden slide)" });
  return { kind: "slide", number: index + 1, blocks };
}
