import {
  type Box,
  boundsOf,
  centreX,
  centreY,
  heightOf,
  holdsCentre,
  overlapX,
  overlapY,
  widthOf,
} from "../../../layout/box.ts";
import type { Span } from "../../../layout/page-content.ts";
import { best, gather, groupBy, runsOf } from "../../../layout/sequences.ts";
import { toBands } from "./bands.ts";
import { WHITE } from "./paint/colours.ts";
import type { Painting, Point, Shape } from "./paint/painting.ts";

/** A tick, a cross or a dot that is drawn, and the character that says the same. */
export interface Mark extends Box {
  text: string;
}

type Stroke = [from: Point, to: Point];

/** In points. */
const SIDE = { least: 3.5, most: 24 };
/** In shares of the mark's sides: how far its outline strays from the strokes that it stands for. */
const THICKNESS = 0.25;
/** More marks than this are a chart's. */
const MOST_MARKS = 1000;
/** On a chart, a smaller share of the marks stands level with a label and under a header. */
const FEWEST_IN_CELLS = 0.8;
/** In font sizes: a mark that is nearer to the text after it is that text's bullet. */
const FARTHEST_BULLET = 2;

function distanceTo({ x, y }: Point, [from, to]: Stroke): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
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
    strokes.flat().every(isReached)
  );
}

const hasSizeOfMark = (box: Box): boolean =>
  Math.min(widthOf(box), heightOf(box)) >=
    Math.max(SIDE.least, widthOf(box) / 2, heightOf(box) / 2) &&
  Math.max(widthOf(box), heightOf(box)) <= SIDE.most;

const boxAround = (points: Point[]): Box =>
  boundsOf(points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })));

/** A tick is a short stroke down and a long one up. A cross is both diagonals. */
function markOf(outlines: Point[][]): Mark[] {
  const box = boxAround(outlines.flat());
  if (!hasSizeOfMark(box)) return [];
  const points = gather(outlines, (corners) =>
    gather(corners, ({ x, y }, at) => {
      const next = corners[at + 1] ?? { x, y };
      return [
        { x, y },
        { x: (x + next.x) / 2, y: (y + next.y) / 2 },
      ];
    }),
  ).map(({ x, y }) => ({ x: (x - box.left) / widthOf(box), y: (y - box.top) / heightOf(box) }));
  const [start, foot] = [best(points, ({ x }) => -x), best(points, ({ y }) => y)] as Stroke;
  const isBent = start.y > 0.25 && start.y < 0.8 && foot.x > 0.12 && foot.x < 0.5;
  if (
    isBent &&
    traces(points, [
      [start, foot],
      [foot, { x: 1, y: 0 }],
    ])
  )
    return [{ ...box, text: "✓" }];
  const diagonals = [0, 1].map(
    (x): Stroke => [
      { x, y: 0 },
      { x: 1 - x, y: 1 },
    ],
  );
  return traces(points, diagonals) ? [{ ...box, text: "✗" }] : [];
}

/** A mark is one outline, which may be cut out of a disc, or two strokes that follow each other. */
function ticksAndCrosses(shapes: Shape[]): Mark[] {
  const outlines = gather(shapes, (shape) => shape.outlines ?? []);
  const isStroke = (outline: Point[]): boolean => outline.length === 2;
  const meet = (one: Box, other: Box) => overlapX(one, other) > -1 && overlapY(one, other) > -1;
  const groups = runsOf(
    outlines,
    (one, other) => isStroke(one) && isStroke(other) && meet(boxAround(one), boxAround(other)),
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
    .map((shape) => ({ ...boundsOf([shape]), text: (shape.fill ?? WHITE) === WHITE ? "○" : "●" }));
}

/** The ticks, crosses and dots that a page draws in a table's cells or before a list's items, as text. */
export function findMarks({ shapes, height }: Painting, spans: Span[], checkBoxes: Box[]): Span[] {
  const drawn = ticksAndCrosses(shapes);
  if (drawn.length > MOST_MARKS) return [];
  const marks = [...drawn, ...dots(shapes, drawn)].filter(
    (mark) => !checkBoxes.some((box) => holdsCentre(box, mark)),
  );
  if (marks.length === 0 || marks.length > MOST_MARKS) return [];
  const text = spans.filter((span) => !span.hidden && span.rotation === 0);
  const textAt = toBands(text, height, SIDE.most);
  const toSpan = (mark: Mark): Span[] => {
    const offset = (span: Span): number => Math.abs(centreY(span) - centreY(mark));
    const near = textAt(centreY(mark)).filter((span) => offset(span) < span.style.size);
    if (near.some((span) => overlapX(span, mark) > 0 && overlapY(span, mark) > 1)) return [];
    const isRound = /[○●]/.test(mark.text);
    const item = near.find(
      ({ left, style }) => left > mark.left && left - mark.right < FARTHEST_BULLET * style.size,
    );
    const label =
      item ??
      best(
        near.filter((span) => span.left < mark.left),
        (span) => -offset(span),
      );
    const hasHeader = spans.some(
      (span) => span.bottom < mark.top && overlapX(span, mark) > -widthOf(mark),
    );
    const isInLine = marks.some(
      (other) => other !== mark && Math.abs(centreX(other) - centreX(mark)) < 0.5,
    );
    if (!label || (item ? isRound : !hasHeader) || (!isInLine && mark.text !== "✓")) return [];
    const { size } = label.style;
    const top = offset(label) < size / 3 ? label.top : centreY(mark) - size / 2;
    const style = { ...label.style, bold: false };
    return [{ ...mark, top, bottom: top + size, style, rotation: 0 }];
  };
  const kinds = groupBy(marks, (mark) => mark.text === "✓" || (mark.text === "✗" && "crosses"));
  return gather([...kinds], ([isTick, alike]) => {
    const placed = gather(alike, toSpan);
    return isTick === true || placed.length >= FEWEST_IN_CELLS * alike.length ? placed : [];
  });
}
