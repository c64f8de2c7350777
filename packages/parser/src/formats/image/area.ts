import { type Box, heightOf, overlapY } from "../../layout/box.ts";

export { boundsOf as enclose } from "../../layout/box.ts";

/** A box in pixels. The right and bottom edges are not part of it. */
export type Area = Box;

export function overlap(one: Area, other: Area): boolean {
  return (
    one.right > other.left &&
    other.right > one.left &&
    one.bottom > other.top &&
    other.bottom > one.top
  );
}

/** Whether most of the height of the lower of two areas is beside the other. */
export function shareLine(one: Area, other: Area): boolean {
  return overlapY(one, other) > 0.5 * Math.min(heightOf(one), heightOf(other));
}

export function scaleArea({ left, top, right, bottom }: Area, scale: number): Area {
  return { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale };
}
