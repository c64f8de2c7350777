import type { Box } from "../model/box.ts";

export type { Box };

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreX = (box: Box): number => (box.left + box.right) / 2;
export const centreY = (box: Box): number => (box.top + box.bottom) / 2;
export const byLeft = (one: Box, other: Box): number => one.left - other.left;
export const byTop = (one: Box, other: Box): number => one.top - other.top;

/** The width that two boxes share; negative by the gap between them if they share none. */
export function overlapX(one: Box, other: Box): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

export function overlapY(one: Box, other: Box): number {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

/** Whether two boxes share their left edge, their right edge or their middle. */
export function linesUp(one: Box, other: Box, slack: number): boolean {
  const left = one.left - other.left;
  const right = one.right - other.right;
  return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2) <= slack;
}

export function holdsCentre(outer: Box, inner: Box): boolean {
  const x = centreX(inner);
  const y = centreY(inner);
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function boundsOf(boxes: readonly Box[]): Box {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) {
    if (box.left < bounds.left) bounds.left = box.left;
    if (box.top < bounds.top) bounds.top = box.top;
    if (box.right > bounds.right) bounds.right = box.right;
    if (box.bottom > bounds.bottom) bounds.bottom = box.bottom;
  }
  return bounds;
}

export function boxOf(rectangle: { x: number; y: number; width: number; height: number }): Box {
  const { x, y, width, height } = rectangle;
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** Splits boxes wherever a blank strip wider than `gap` runs through them all. */
export function splitAtGaps<T extends Box>(boxes: readonly T[], axis: "x" | "y", gap = 0): T[][] {
  const groups: T[][] = [];
  let reach = -Infinity;
  for (const box of boxes.toSorted(axis === "x" ? byLeft : byTop)) {
    if ((axis === "x" ? box.left : box.top) - reach > gap) groups.push([]);
    groups.at(-1)?.push(box);
    reach = Math.max(reach, axis === "x" ? box.right : box.bottom);
  }
  return groups;
}
