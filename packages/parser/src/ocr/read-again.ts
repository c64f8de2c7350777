import { enclose } from "../formats/image/area.ts";
import { crop, type GrayImage, widen } from "../formats/image/gray-image.ts";
import type { Engine } from "./engine.ts";
import type { Line } from "./recognized.ts";

const FRINGE = 2;
const MARGIN = 10;

/** What another engine makes of the place where some words were read. */
export function readAgain(engine: Engine, image: GrayImage, line: Line): Line {
  const area = widen(enclose(line), FRINGE, image);
  const [x, y] = [area.left - MARGIN, area.top - MARGIN];
  return engine
    .recognize(crop(image, area, MARGIN), "line")
    .flat(2)
    .map(({ left, top, right, bottom, ...word }) => ({
      ...word,
      left: left + x,
      top: top + y,
      right: right + x,
      bottom: bottom + y,
    }));
}
