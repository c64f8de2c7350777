import { type Box, boundsOf, heightOf, widthOf } from "../../../../layout/box.ts";
import { gather } from "../../../../layout/sequences.ts";
import { type GraphicsState, isOpaque, paintOf } from "./graphics-state.ts";
import { intersection, type Matrix, touches } from "./matrix.ts";
import type { Point, Shape } from "./painting.ts";

/** In points: an edge that strays less than this from level or upright is a straight rule. */
const STRAIGHT = 0.5;
/** No tick or cross has more points, or is larger. */
const LARGEST_MARK = { points: 80, side: 24 };
const NO_LINES: Box[] = [];

/** A part of a path that is drawn without lifting the pen. */
interface Outline extends Box {
  lines: Box[];
  points: Point[];
  hasCurve: boolean;
  isSlanted: boolean;
}

function isRectangle(outline: Outline): boolean {
  const isSide = (line: Box): boolean =>
    widthOf(line) > widthOf(outline) - STRAIGHT || heightOf(line) > heightOf(outline) - STRAIGHT;
  const { lines, hasCurve, isSlanted } = outline;
  return !hasCurve && !isSlanted && lines.length === 4 && lines.every(isSide);
}

function smallOutlines(outlines: Outline[]): Point[][] {
  const isSmall = (outline: Outline): boolean =>
    outline.points.length <= LARGEST_MARK.points &&
    Math.max(widthOf(outline), heightOf(outline)) <= LARGEST_MARK.side;
  return outlines.filter(isSmall).map(({ points }) => points);
}

/** The path that is being built. */
export class Path {
  /** Whether it will clip once it has been painted. */
  clips = false;
  #outlines: Outline[] = [];
  #current: Outline | undefined;
  #start = { x: 0, y: 0 };
  #point = this.#start;

  moveTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.#start = { x: a * x + c * y + e, y: b * x + d * y + f };
    this.#point = this.#start;
    this.#current = undefined;
  }

  lineTo({ a, b, c, d, e, f }: Matrix, x: number, y: number, isCurve = false): void {
    this.#reach({ x: a * x + c * y + e, y: b * x + d * y + f }, isCurve);
  }

  rectangle(matrix: Matrix, [x = 0, y = 0, width = 0, height = 0]: number[]): void {
    this.moveTo(matrix, x, y);
    this.lineTo(matrix, x + width, y);
    this.lineTo(matrix, x + width, y + height);
    this.lineTo(matrix, x, y + height);
    this.close();
  }

  close(): void {
    if (this.#current) this.#reach(this.#start, false);
  }

  #reach(to: { x: number; y: number }, isCurve: boolean): void {
    const from = this.#point;
    if (from.x === to.x && from.y === to.y) return;
    this.#point = to;
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    if (!this.#current) {
      this.#current = {
        left,
        top,
        right,
        bottom,
        lines: [],
        points: [from],
        hasCurve: false,
        isSlanted: false,
      };
      this.#outlines.push(this.#current);
    }
    const outline = this.#current;
    if (outline.points.length <= LARGEST_MARK.points) outline.points.push(to);
    if (left < outline.left) outline.left = left;
    if (top < outline.top) outline.top = top;
    if (right > outline.right) outline.right = right;
    if (bottom > outline.bottom) outline.bottom = bottom;
    if (isCurve) outline.hasCurve = true;
    else if (right - left > STRAIGHT && bottom - top > STRAIGHT) outline.isSlanted = true;
    else outline.lines.push({ left, top, right, bottom });
  }

  /** Ends the path, and adds what shows of it to `shapes`. */
  paint(state: GraphicsState, fills: boolean, strokes: boolean, shapes: Shape[]): void {
    if (!strokes) this.close();
    const outlines = this.#outlines;
    const isPlain = outlines.length === 1 && isRectangle(outlines[0] as Outline);
    const fill = fills ? paintOf(state, "fill") : undefined;
    const stroke = strokes ? paintOf(state, "stroke") : undefined;
    const { clip, matrix } = state;
    const strokeWidth =
      state.lineWidth * Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
    const isSolid =
      isPlain && fill !== undefined && fill >= 0 && state.isClipExact && isOpaque(state);
    // One path may hold all the rules of a table. With curves, it is one drawing.
    const parts =
      outlines.length > 1 && outlines.some(({ hasCurve }) => hasCurve)
        ? [joined(outlines)]
        : outlines;
    for (const part of fill === undefined && stroke === undefined ? [] : parts) {
      const reach = stroke === undefined ? clip : widened(clip, strokeWidth / 2);
      if (!touches(part, reach)) continue;
      const { left, top, right, bottom } = intersection(part, reach);
      const lines =
        stroke === undefined
          ? NO_LINES
          : gather(part.lines, (line) => (touches(line, reach) ? [intersection(line, reach)] : []));
      const { hasCurve, isSlanted } = part;
      const order = shapes.length;
      shapes.push({
        left,
        top,
        right,
        bottom,
        fill,
        stroke,
        strokeWidth,
        hasCurve,
        isSlanted,
        isSolid,
        lines,
        outlines:
          isSlanted || hasCurve ? smallOutlines(parts === outlines ? [part] : outlines) : undefined,
        order,
      });
    }
    if (this.clips && outlines.length > 0) {
      state.clip = intersection(clip, boundsOf(outlines));
      state.isClipExact &&= isPlain;
    }
    this.clips = false;
    this.#outlines = [];
    this.#current = undefined;
  }
}

export function widened({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function joined(outlines: Outline[]): Outline {
  return {
    ...boundsOf(outlines),
    lines: gather(outlines, ({ lines }) => lines),
    points: [],
    hasCurve: true,
    isSlanted: outlines.some(({ isSlanted }) => isSlanted),
  };
}
