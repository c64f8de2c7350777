import type { Area } from "../formats/image/area.ts";
import { centreX, centreY, heightOf, widthOf } from "../layout/box.ts";

/** One of the forms in which a page is looked at. */
export interface Frame {
  width: number;
  height: number;
  /** The degrees by which it was turned back about its middle. */
  turn: number;
  /** Its units for each pixel of the page as it was first drawn. */
  zoom: number;
}

/** Where something stands in another frame. It keeps its shape, since a skew is slight. */
export function moveArea<T extends Area>(area: T, from: Frame, to: Frame): T {
  const angle = ((from.turn - to.turn) * Math.PI) / 180;
  const [cos, sin, scale] = [Math.cos(angle), Math.sin(angle), to.zoom / from.zoom];
  const [fromX, fromY] = [centreX(area) - from.width / 2, centreY(area) - from.height / 2];
  const x = to.width / 2 + scale * (fromX * cos - fromY * sin);
  const y = to.height / 2 + scale * (fromX * sin + fromY * cos);
  const sides = [widthOf(area), heightOf(area)].map((side) => (scale * side) / 2);
  const [across = 0, down = 0] = Math.abs(sin) > Math.abs(cos) ? sides.reverse() : sides;
  return { ...area, left: x - across, top: y - down, right: x + across, bottom: y + down };
}
