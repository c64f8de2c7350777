import { type Box, boundsOf, heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import { count } from "../../sequences.ts";
import { findBars } from "./find-bars.ts";
import { findJoinedBoxes } from "./find-joined-boxes.ts";
import { joinPieces, type Piece, pieceOf } from "./join-pieces.ts";
import { areaOf, type PaintedPage, type PaintedShape, textShareOf } from "./painted-page.ts";

// Sizes are in points.
const WHITE = 0xffffff;
const PALE = 0xd4;
/** Where a page has more rectangles, the pale ones shade its tables, and are not worth a look. */
const FEW_RECTANGLES = 30;
/** Browsers draw a border with mitred ends, so a thinner fill is a rule, whatever its edges. */
const THICKEST_RULE = 3;
/** The parts of one figure stand no further apart. */
const GAP = 14;
const SMALLEST_FIGURE = { side: 30, area: 60 * 60 };
/** A shape that spans this much of a page both ways is its paper or its border. */
const PAPER_SHARE = 0.85;
const LEAST_STROKES = 3;
/** What text covers to a larger share is a box of text, with a few ornaments. */
const MOST_TEXT = 0.45;
/** Among a table's many shaded cells, a few pass for bars by chance. */
const LEAST_BAR_SHARE = 0.3;
/** A rounded corner is no larger. */
const CORNER = 12;

const shows = (colour: number | undefined): boolean => colour !== undefined && colour !== WHITE;
const isThick = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) > THICKEST_RULE;

/** Whether it is something other than a rule or a rectangle. */
function isFreeForm(shape: PaintedShape): boolean {
  return shape.hasCurve || (shape.isSlanted && (isThick(shape) || shape.stroke !== undefined));
}

const isRectangle = (shape: PaintedShape): boolean =>
  shows(shape.fill) && !isFreeForm(shape) && isThick(shape);

function isPale({ fill = WHITE }: PaintedShape): boolean {
  return fill >= 0 && 0.3 * (fill >> 16) + 0.6 * ((fill >> 8) & 0xff) + 0.1 * (fill & 0xff) > PALE;
}

function isCornerOf(bounds: Box, shape: Box): boolean {
  const reach = (from: "left" | "top", to: "right" | "bottom"): number =>
    Math.min(shape[to] - bounds[from], bounds[to] - shape[from]);
  return reach("left", "right") <= CORNER && reach("top", "bottom") <= CORNER;
}

/** Whether shapes say something of their own, unlike a table's rules or a frame around text. */
function isFigure(cluster: Piece, bars: Set<Box>, text: Box[]): boolean {
  const members = cluster.shapes;
  const isSmall = Math.min(widthOf(cluster), heightOf(cluster)) < SMALLEST_FIGURE.side;
  if (isSmall || areaOf(cluster) < SMALLEST_FIGURE.area) return false;
  const inside = text.filter((span) => holdsCentre(cluster, span));
  if (textShareOf(cluster, inside) > MOST_TEXT) return false;
  const barCount = count(members, (shape) => bars.has(shape));
  if (barCount > 1 && barCount > LEAST_BAR_SHARE * count(members, isRectangle)) return true;
  const isPanel = (shape: PaintedShape): boolean =>
    !shape.isSlanted && isThick(shape) && inside.some((span) => holdsCentre(shape, span));
  const isPlotted = (shape: PaintedShape): boolean =>
    isThick(shape) && shape.fill === undefined && widthOf(shape) > SMALLEST_FIGURE.side;
  const free = members.filter((shape) => isFreeForm(shape) && !isCornerOf(cluster, shape));
  const strokes = free.filter((shape) => !isPanel(shape));
  if (strokes.length === 0) return false;
  return free.length >= LEAST_STROKES || (members.length > 1 && strokes.some(isPlotted));
}

/** A page's charts and diagrams. */
export function findFigures(page: PaintedPage, text: Box[]): Piece[] {
  const isPaper = (shape: Box): boolean =>
    widthOf(shape) > PAPER_SHARE * page.width && heightOf(shape) > PAPER_SHARE * page.height;
  const shapes = page.shapes.filter(
    (shape) => (shows(shape.fill) || shows(shape.stroke)) && !isPaper(shape),
  );
  const rectangles = shapes.filter(isRectangle);
  const isFew = rectangles.length <= FEW_RECTANGLES;
  const bars = findBars(
    rectangles.filter((shape) => isFew || !isPale(shape)),
    text,
  );
  const boxes = findJoinedBoxes(shapes, text);
  const diagrams = boxes.length > 0 ? [pieceOf(boundsOf(boxes), [], boxes)] : [];
  if (bars.size === 0 && !shapes.some(isFreeForm)) return diagrams;
  const pieces = shapes.map((shape) => pieceOf(shape, [], [shape]));
  const figures = joinPieces(pieces, GAP).filter((cluster) => isFigure(cluster, bars, text));
  const isMarked = (box: Box) => figures.some((figure) => holdsCentre(figure, box));
  return boxes.some(isMarked) ? figures : [...figures, ...diagrams];
}
