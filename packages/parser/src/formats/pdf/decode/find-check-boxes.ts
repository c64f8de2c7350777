import {
  type Box,
  centreX,
  centreY,
  heightOf,
  holdsCentre,
  overlapX,
  widthOf,
} from "../../../layout/box.ts";
import type { Field, Span } from "../../../layout/page-content.ts";
import { toBands } from "./bands.ts";
import { WHITE } from "./paint/colours.ts";
import { surrounds } from "./paint/matrix.ts";
import type { Painting, Shape } from "./paint/painting.ts";

/** In points. */
const SIDE = { least: 5.5, most: 18, slack: 1.5 };
/** In sides of the box. */
const FARTHEST_LABEL = 2;
/** More squares than this are a chart's or a grid's. */
const MOST_BOXES = 400;
const TICK = /^[xX×✓✔✗✘✕✖√]$/;

function isSquare(shape: Shape): boolean {
  const side = widthOf(shape);
  const isEven = Math.abs(heightOf(shape) - side) < SIDE.slack;
  return side >= SIDE.least && side <= SIDE.most && isEven && !shape.isSlanted;
}

/** A coloured square with nothing in it is the key of a chart. */
const isEmptyFrame = ({ fill, stroke }: Shape): boolean =>
  stroke !== undefined && stroke !== WHITE && (fill ?? WHITE) === WHITE;

/** A tick, a cross or a dot, in a colour that shows against the box. */
function isMarkIn(box: Shape, shape: Shape): boolean {
  const [side, size] = [widthOf(box), Math.max(widthOf(shape), heightOf(shape))];
  const shows = (shape.stroke ?? shape.fill) !== (box.fill ?? WHITE);
  if (shape === box || !shows || !holdsCentre(box, shape) || size < side / 3) return false;
  if (shape.isSlanted) return surrounds(box, shape, side / 2) && heightOf(shape) > side / 3;
  const offCentre = Math.hypot(centreX(shape) - centreX(box), centreY(shape) - centreY(box));
  const isDot =
    shape.fill !== undefined && size < 0.8 * side && Math.abs(widthOf(shape) - heightOf(shape)) < 1;
  return isDot && offCentre < 1 && (box.fill ?? WHITE) === WHITE;
}

/** The check boxes and radio buttons that a page draws beside their labels, as printed forms do. */
export function findCheckBoxes(
  { shapes, height }: Painting,
  spans: Span[],
  fields: Box[],
): Field[] {
  const squares = shapes.filter(isSquare);
  if (squares.length === 0 || squares.length > MOST_BOXES) return [];
  const [shapesAt, spansAt] = [toBands(shapes, height), toBands(spans, height)];
  const found: (Field & { isRound: boolean })[] = [];
  for (const box of squares) {
    const isSame = (other: Box): boolean =>
      overlapX(other, box) > -SIDE.slack &&
      Math.abs(centreY(other) - centreY(box)) < heightOf(box) / 2;
    const beside = spansAt(centreY(box)).filter(
      (span) =>
        !span.hidden &&
        Math.abs(centreY(span) - centreY(box)) < heightOf(box) / 2 &&
        overlapX(span, box) > -FARTHEST_LABEL * widthOf(box),
    );
    const inside = beside.filter(
      (span) => overlapX(span, box) > Math.min(widthOf(span), widthOf(box)) / 2,
    );
    const hasLabel = beside.some(
      (span) => !inside.includes(span) && /[\p{L}\p{N}]/u.test(span.text),
    );
    const isOwn = inside.every(({ text }) => TICK.test(text)) && !fields.some(isSame);
    // The boxes of a comb, one for each letter, touch each other.
    const isInComb = squares.some((other) => isSame(other) && !holdsCentre(box, other));
    if (!hasLabel || !isOwn || isInComb) continue;
    const marks = shapesAt(centreY(box)).filter((shape) => isMarkIn(box, shape));
    const value = inside.length > 0 || (marks.length > 0 && marks.length <= 2);
    const known = found.find(isSame);
    if (known) known.value ||= value;
    else if (value || (marks.length === 0 && isEmptyFrame(box))) {
      const { left, top, right, bottom } = box;
      const isRound = box.hasCurve && box.lines.length < 4;
      found.push({ left, top, right, bottom, label: "", value, isRound });
    }
  }
  // Alone, a ring is a bullet and a square an ornament.
  const hasTick = found.some(({ value }) => value);
  const boxes = hasTick ? found : found.filter(({ isRound }) => !isRound);
  return boxes.length > 1 || boxes.some(({ value, isRound }) => value && !isRound) ? boxes : [];
}
