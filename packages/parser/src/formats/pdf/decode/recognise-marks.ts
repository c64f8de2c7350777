import {
  type Box,
  boundsOf,
  centreY,
  heightOf,
  holdsCentre,
  overlapX,
  overlapY,
  widthOf,
} from "../../../layout/box.ts";
import { gather, runsOf } from "../../../sequences.ts";
import { toBands } from "./bands.ts";
import { WHITE } from "./paint/colours.ts";
import type { Point, Shape, SmallOutline } from "./paint/painting.ts";

/** A tick, a cross or a dot that is drawn, and the character that says the same. */
export interface Mark extends Box {
  text: string;
}

type Stroke = { from: Point; to: Point };

/** In points. */
const SIDE = { least: 3.5, most: 24 };
/** In shares of the mark's sides: how far its outline strays from the strokes that it stands for. */
const THICKNESS = 0.25;
/** More marks than this are a chart's. */
const MOST_MARKS = 1000;
/** More small outlines than this are a map's, or letters. */
const MOST_OUTLINES = 5000;

const DIAGONALS = [0, 1].map((x) => ({ from: { x, y: 0 }, to: { x: 1 - x, y: 1 } }));

function distanceTo({ x, y }: Point, { from, to }: Stroke): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - from.x - share * across, y - from.y - share * down);
}

/** Whether the points keep to the strokes, and reach the end of each. */
function traces(points: Point[], strokes: Stroke[]): boolean {
  const isReached = (end: Point) =>
    points.some(({ x, y }) => Math.hypot(x - end.x, y - end.y) < THICKNESS);
  return (
    points.every((point) => strokes.some((stroke) => distanceTo(point, stroke) < THICKNESS)) &&
    strokes.every(({ from, to }) => isReached(from) && isReached(to))
  );
}

const hasSizeOfMark = (box: Box): boolean =>
  Math.min(widthOf(box), heightOf(box)) >=
    Math.max(SIDE.least, widthOf(box) / 2, heightOf(box) / 2) &&
  Math.max(widthOf(box), heightOf(box)) <= SIDE.most;

const markAt = ({ left, top, right, bottom }: Box, text: string): Mark => ({
  left,
  top,
  right,
  bottom,
  text,
});

/** A tick is a short stroke down and a long one up. A cross is both diagonals. */
function markOf(outlines: SmallOutline[]): Mark[] {
  const box = boundsOf(outlines);
  if (!hasSizeOfMark(box)) return [];
  const [width, height] = [widthOf(box), heightOf(box)];
  const points: Point[] = [];
  const add = (x: number, y: number) =>
    points.push({ x: (x - box.left) / width, y: (y - box.top) / height });
  for (const { points: corners } of outlines) {
    corners.forEach(({ x, y }, at) => {
      const next = corners[at + 1];
      add(x, y);
      if (next) add((x + next.x) / 2, (y + next.y) / 2);
    });
  }
  const start = points.reduce((one, other) => (other.x < one.x ? other : one));
  const foot = points.reduce((one, other) => (other.y > one.y ? other : one));
  const isBent = start.y > 0.25 && start.y < 0.8 && foot.x > 0.12 && foot.x < 0.5;
  const tick = [
    { from: start, to: foot },
    { from: foot, to: { x: 1, y: 0 } },
  ];
  if (isBent && traces(points, tick)) return [markAt(box, "✓")];
  return traces(points, DIAGONALS) ? [markAt(box, "✗")] : [];
}

/** A mark is one outline, which may be cut out of a disc, or two strokes that follow each other. */
function ticksAndCrosses(shapes: Shape[]): Mark[] {
  const outlines = gather(shapes, (shape) => shape.outlines ?? []);
  if (outlines.length > MOST_OUTLINES) return [];
  const isStroke = ({ points }: SmallOutline): boolean => points.length === 2;
  const meet = (one: Box, other: Box) => overlapX(one, other) > -1 && overlapY(one, other) > -1;
  const groups = runsOf(
    outlines,
    (one, other) => isStroke(one) && isStroke(other) && meet(one, other),
  );
  return gather(groups, (group) => (group.length <= 2 ? markOf(group) : []));
}

function dots(shapes: Shape[], taken: Mark[]): Mark[] {
  const isDisc = (shape: Shape): boolean =>
    shape.hasCurve &&
    !shape.isSlanted &&
    shape.lines.length === 0 &&
    hasSizeOfMark(shape) &&
    Math.abs(widthOf(shape) - heightOf(shape)) < 0.3;
  return shapes
    .filter((shape) => isDisc(shape) && !taken.some((mark) => holdsCentre(shape, mark)))
    .map((shape) => markAt(shape, (shape.fill ?? WHITE) === WHITE ? "○" : "●"));
}

/** The shapes that look like a tick, a cross or a dot, and stand by themselves. */
export function recogniseMarks(shapes: Shape[], pageHeight: number): Mark[] {
  const drawn = ticksAndCrosses(shapes);
  if (drawn.length > MOST_MARKS) return [];
  const marks = [...drawn, ...dots(shapes, drawn)];
  if (marks.length === 0 || marks.length > MOST_MARKS) return [];
  const shapesAt = toBands(shapes, pageHeight);
  // A root sign has a bar and outlined letters after it, and a chart's dot has other dots.
  const isAlone = (mark: Mark): boolean =>
    !shapesAt(centreY(mark)).some(
      (shape) =>
        (shape.hasCurve || shape.isSlanted) &&
        overlapY(shape, mark) > 0 &&
        overlapX(shape, mark) > -widthOf(mark) / 2 &&
        !holdsCentre(mark, shape) &&
        !holdsCentre(shape, mark),
    );
  return marks.filter(isAlone);
}
