import type { Box } from "../../../../layout/box.ts";
import type { Operands } from "../file/operands.ts";

/** Takes (x, y) to (ax + cy + e, bx + dy + f). */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export function matrixOf([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Matrix {
  return { a, b, c, d, e, f };
}

/** Changes it in place, since a page may set one for each letter. */
export function setMatrix(matrix: Matrix, operands: Operands): Matrix {
  matrix.a = operands.number(0, 1);
  matrix.b = operands.number(1);
  matrix.c = operands.number(2);
  matrix.d = operands.number(3, 1);
  matrix.e = operands.number(4);
  matrix.f = operands.number(5);
  return matrix;
}

/** `inner`, and then `outer`. */
export function times(inner: Matrix, outer: Matrix): Matrix {
  return {
    a: inner.a * outer.a + inner.b * outer.c,
    b: inner.a * outer.b + inner.b * outer.d,
    c: inner.c * outer.a + inner.d * outer.c,
    d: inner.c * outer.b + inner.d * outer.d,
    e: inner.e * outer.a + inner.f * outer.c + outer.e,
    f: inner.e * outer.b + inner.f * outer.d + outer.f,
  };
}

/** The box around a PDF rectangle, given by two corners, once the matrix has moved it. */
export function boxThrough({ a, b, c, d, e, f }: Matrix, corners: number[]): Box {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
  return {
    left: Math.min(a * x1, a * x2) + Math.min(c * y1, c * y2) + e,
    top: Math.min(b * x1, b * x2) + Math.min(d * y1, d * y2) + f,
    right: Math.max(a * x1, a * x2) + Math.max(c * y1, c * y2) + e,
    bottom: Math.max(b * x1, b * x2) + Math.max(d * y1, d * y2) + f,
  };
}

/** Turns clockwise about the origin, on a page whose y runs down. */
export function turnBy(degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return matrixOf([cos, sin, -sin, cos]);
}

/** The nearest right angle, from 0 to 270. */
export function rightAngle(degrees: number): number {
  return (((Math.round(degrees / 90) * 90) % 360) + 360) % 360;
}

/** Inside out if the boxes share nothing. */
export function intersection(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function touches(one: Box, other: Box): boolean {
  return (
    one.left <= other.right &&
    other.left <= one.right &&
    one.top <= other.bottom &&
    other.top <= one.bottom
  );
}

export function surrounds(outer: Box, inner: Box, slack = 0): boolean {
  return (
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack
  );
}
