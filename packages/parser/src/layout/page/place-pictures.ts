import { groupBy } from "../../sequences.ts";
import type { Area } from "../areas.ts";
import { type Box, byTop, centreY, overlapX } from "../box.ts";
import type { PictureArea } from "../page-content.ts";

/** After the text above it in its column, or else before the text under it. */
function placeOf(picture: Box, areas: Area[]): number {
  const isInFlow = (area: Area): boolean => area.kind === "table" || !area.isAside;
  const isAbove = (area: Area): boolean => isInFlow(area) && centreY(area) < centreY(picture);
  const sharesColumn = (area: Area): boolean => isInFlow(area) && overlapX(area, picture) > 0;
  const above = areas.findLastIndex((area) => isAbove(area) && sharesColumn(area));
  if (above >= 0) return above + 1;
  const below = areas.findIndex(sharesColumn);
  return below >= 0 ? below : areas.findLastIndex(isAbove) + 1;
}

/** The pictures, by the index of the area that each precedes. They never move any text. */
export function placePictures(pictures: PictureArea[], areas: Area[]): Map<number, PictureArea[]> {
  return groupBy(pictures.toSorted(byTop), (picture) => placeOf(picture, areas));
}
