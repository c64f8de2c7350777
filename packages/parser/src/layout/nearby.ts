import { firstIndex } from "../sequences.ts";
import { type Box, centreY } from "./box.ts";

// Look-ups that keep a crowded page from costing the square of its spans.

/** The boxes whose middle lies between two heights, from the top down. */
export type AtHeights<T> = (top: number, bottom: number) => T[];

/** Sorts when it is first asked, since most pages never ask. */
export function indexByHeight<T extends Box>(boxes: readonly T[]): AtHeights<T> {
  let sorted: T[] | undefined;
  return (top, bottom) => {
    sorted ??= boxes.toSorted((one, other) => centreY(one) - centreY(other));
    return sorted.slice(
      firstIndex(sorted, (box) => centreY(box) >= top),
      firstIndex(sorted, (box) => centreY(box) > bottom),
    );
  };
}
