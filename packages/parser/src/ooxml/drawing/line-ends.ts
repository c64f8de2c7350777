import type { Place } from "../../model/slides/reading-order.ts";

type Point = [x: number, y: number];

/** Where a line starts and ends, in opposite corners of its place. One that is turned askew gives none. */
export function lineEnds(
  place: Place | undefined,
  {
    flipsAcross,
    flipsDown,
    rightAngles,
  }: { flipsAcross: boolean; flipsDown: boolean; rightAngles: number },
): Point[] {
  if (!place || !Number.isInteger(rightAngles)) return [];
  let [across, down] = [flipsAcross ? -1 : 1, flipsDown ? -1 : 1];
  for (let turn = 0; turn < (rightAngles & 3); turn++) [across, down] = [-down, across];
  return [-1, 1].map((side) => [
    place.x + (place.width * (1 + side * across)) / 2,
    place.y + (place.height * (1 + side * down)) / 2,
  ]);
}
