import { type Box, heightOf, holdsCentre, overlapX, overlapY, widthOf } from "../../layout/box.ts";
import { gather } from "../../sequences.ts";
import type { PaintedShape } from "./painted-page.ts";

// Sizes are in points.
const THICKEST_LINE = 3;
/** A wider box is a table's band, or a frame around text. */
const BOX = { leastSide: 12, widest: 300 };
/** A line may stop short of its box by an arrowhead's length. */
const REACH = 8;
/** More shapes than these are a table's cells or a map, and are not worth the time. */
const MOST_SHAPES = 200;

const thicknessOf = (box: Box): number => Math.min(widthOf(box), heightOf(box));
const touches = (one: Box, other: Box): boolean =>
  Math.min(overlapX(one, other), overlapY(one, other)) >= -THICKEST_LINE;

/** Whether a line ends square on one of a box's sides, away from its corners. */
function leadsTo(line: Box, box: Box): boolean {
  const [along, across] =
    widthOf(line) > heightOf(line) ? [overlapX, overlapY] : [overlapY, overlapX];
  const { left, top, right, bottom } = box;
  const middle = { left: left + 4, top: top + 4, right: right - 4, bottom: bottom - 4 };
  const depth = along(line, box);
  return (
    along(line, line) > REACH &&
    depth >= -REACH &&
    depth <= THICKEST_LINE &&
    across(line, middle) >= 0
  );
}

/** The labelled boxes that lines lead to, as in an organisation chart. Unlike a table's cells, they stand apart. */
export function findJoinedBoxes(shapes: PaintedShape[], text: Box[]): PaintedShape[] {
  if (shapes.length < 3 || shapes.length > MOST_SHAPES) return [];
  const isClosed = ({ fill, lines }: PaintedShape) => fill !== undefined || lines.length >= 4;
  const panels = shapes.filter(
    (shape) =>
      isClosed(shape) &&
      thicknessOf(shape) >= BOX.leastSide &&
      text.some((span) => holdsCentre(shape, span)),
  );
  const lines = gather(shapes, (shape) =>
    thicknessOf(shape) <= THICKEST_LINE ? [shape] : isClosed(shape) ? [] : shape.lines,
  );
  // A box may have a shadow, or lie on a larger panel.
  const standsApart = (box: Box) =>
    panels.every((other) => !touches(box, other) || holdsCentre(other, box));
  const boxes = panels.filter(
    (box) =>
      widthOf(box) <= BOX.widest && lines.some((line) => leadsTo(line, box)) && standsApart(box),
  );
  return boxes.some((box) => !touches(box, boxes[0] as Box)) ? boxes : [];
}
