import { type Box, boundsOf } from "../../../../layout/box.ts";
import { gather } from "../../../../sequences.ts";
import { type GraphicsState, isOpaque, paintOf } from "./graphics-state.ts";
import { intersection, type Matrix, touches } from "./matrix.ts";
import type { Point, Shape, SmallOutline } from "./painting.ts";

/** In points: an edge that strays less than this from level or upright is a straight rule. */
const STRAIGHT = 0.5;
/** No tick or cross has more points, or is larger. */
const LARGEST_MARK = { points: 80, side: 24 };
const NO_LINES: Box[] = [];

/** A part of a path that is drawn without lifting the pen. */
interface Outline extends Box {
  /** Where its points start and end among the path's numbers. */
  first: number;
  end: number;
  hasCurve: boolean;
  isSlanted: boolean;
}

/** A point is three numbers: x, y, and 1 if a level or upright edge leads to it. */
const POINT = 3;

/** The path that is being built. Most are only filled, so their edges are made on demand. */
export class Path {
  /** Whether it will clip once it has been painted. */
  clips = false;
  #outlines: Outline[] = [];
  #current: Outline | undefined;
  #numbers = new Float64Array(64 * POINT);
  #length = 0;
  readonly #start = { x: 0, y: 0 };
  readonly #point = { x: 0, y: 0 };

  moveTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.#start.x = this.#point.x = a * x + c * y + e;
    this.#start.y = this.#point.y = b * x + d * y + f;
    this.#current = undefined;
  }

  lineTo({ a, b, c, d, e, f }: Matrix, x: number, y: number, isCurve = false): void {
    this.#reach(a * x + c * y + e, b * x + d * y + f, isCurve);
  }

  rectangle(matrix: Matrix, x: number, y: number, width: number, height: number): void {
    this.moveTo(matrix, x, y);
    this.lineTo(matrix, x + width, y);
    this.lineTo(matrix, x + width, y + height);
    this.lineTo(matrix, x, y + height);
    this.close();
  }

  close(): void {
    if (this.#current) this.#reach(this.#start.x, this.#start.y, false);
  }

  #reach(x: number, y: number, isCurve: boolean): void {
    const point = this.#point;
    if (point.x === x && point.y === y) return;
    const outline = this.#current ?? this.#startOutline(point);
    if (x < outline.left) outline.left = x;
    if (y < outline.top) outline.top = y;
    if (x > outline.right) outline.right = x;
    if (y > outline.bottom) outline.bottom = y;
    const isSlanted = Math.abs(x - point.x) > STRAIGHT && Math.abs(y - point.y) > STRAIGHT;
    if (isCurve) outline.hasCurve = true;
    else if (isSlanted) outline.isSlanted = true;
    point.x = x;
    point.y = y;
    outline.end = this.#keepPoint(!isCurve && !isSlanted);
  }

  #startOutline({ x, y }: Point): Outline {
    const first = this.#length;
    const end = this.#keepPoint(false);
    const hasCurve = false;
    this.#current = {
      left: x,
      top: y,
      right: x,
      bottom: y,
      first,
      end,
      hasCurve,
      isSlanted: false,
    };
    this.#outlines.push(this.#current);
    return this.#current;
  }

  #keepPoint(endsLine: boolean): number {
    if (this.#length === this.#numbers.length) {
      const longer = new Float64Array(2 * this.#length);
      longer.set(this.#numbers);
      this.#numbers = longer;
    }
    this.#numbers[this.#length++] = this.#point.x;
    this.#numbers[this.#length++] = this.#point.y;
    this.#numbers[this.#length++] = endsLine ? 1 : 0;
    return this.#length;
  }

  #pointAt(at: number): Point {
    return { x: this.#numbers[at] as number, y: this.#numbers[at + 1] as number };
  }

  #linesWithin({ first, end }: Outline, reach: Box): Box[] {
    const lines: Box[] = [];
    for (let at = first; at < end; at += POINT) {
      if (this.#numbers[at + 2] === 0) continue;
      const from = this.#pointAt(at - POINT);
      const to = this.#pointAt(at);
      const line = {
        left: Math.min(from.x, to.x),
        top: Math.min(from.y, to.y),
        right: Math.max(from.x, to.x),
        bottom: Math.max(from.y, to.y),
      };
      if (touches(line, reach)) lines.push(intersection(line, reach));
    }
    return lines;
  }

  #isRectangle({ left, top, right, bottom, first, end, hasCurve, isSlanted }: Outline): boolean {
    if (hasCurve || isSlanted || end - first !== 5 * POINT) return false;
    const numbers = this.#numbers;
    for (let at = first + POINT; at < end; at += POINT) {
      const across = Math.abs((numbers[at] as number) - (numbers[at - POINT] as number));
      const down = Math.abs((numbers[at + 1] as number) - (numbers[at + 1 - POINT] as number));
      if (!(across > right - left - STRAIGHT || down > bottom - top - STRAIGHT)) return false;
    }
    return true;
  }

  #smallOutlines(outlines: Outline[]): SmallOutline[] {
    return gather(outlines, ({ left, top, right, bottom, first, end }) => {
      const side = Math.max(right - left, bottom - top);
      if (end - first > LARGEST_MARK.points * POINT || side > LARGEST_MARK.side) return [];
      const points: Point[] = [];
      for (let at = first; at < end; at += POINT) points.push(this.#pointAt(at));
      return [{ left, top, right, bottom, points }];
    });
  }

  /** Ends the path, and adds what shows of it to `shapes`. */
  paint(state: GraphicsState, fills: boolean, strokes: boolean, shapes: Shape[]): void {
    if (!strokes) this.close();
    const outlines = this.#outlines;
    const isPlain = outlines.length === 1 && this.#isRectangle(outlines[0] as Outline);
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
      const lines = stroke === undefined ? NO_LINES : this.#linesWithin(part, reach);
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
          isSlanted || hasCurve
            ? this.#smallOutlines(parts === outlines ? [part] : outlines)
            : undefined,
        order,
      });
    }
    if (this.clips && outlines.length > 0) {
      state.clip = intersection(clip, boundsOf(outlines));
      state.isClipExact &&= isPlain;
    }
    this.clips = false;
    this.#outlines = [];
    this.#length = 0;
    this.#current = undefined;
  }
}

export function widened({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function joined(outlines: Outline[]): Outline {
  const { left, top, right, bottom } = boundsOf(outlines);
  const end = outlines.at(-1)?.end ?? 0;
  const isSlanted = outlines.some((outline) => outline.isSlanted);
  return { left, top, right, bottom, first: 0, end, hasCurve: true, isSlanted };
}
