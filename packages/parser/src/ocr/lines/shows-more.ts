import type { Area } from "../../formats/image/area.ts";
import { erase, type GrayImage, WHITE, widen } from "../../formats/image/gray-image.ts";

/** In pixels: how far the soft edge of a letter or a rule reaches. */
const FRINGE = 5;
/** Neighbours that differ by this much are an edge of something that is drawn. */
const EDGE_STEP = 24;
/** More edges than this outside what was read, for each within, are a drawing or a photograph. */
const MOST_OTHER_EDGES = 0.08;

/** Whether there is much to see in an image beyond the areas that were read. */
export function showsMore(image: GrayImage, read: Area[]): boolean {
  const { width, pixels } = image;
  const areas = read.map((area) => widen(area, FRINGE, image));
  const isRead = erase({ ...image, pixels: Buffer.alloc(pixels.length) }, areas).pixels;
  const edges = { read: 0, other: 0 };
  for (let index = 2 * width; index < pixels.length; index += 2) {
    const shade = pixels[index] as number;
    const across = index % width < 2 ? 0 : Math.abs(shade - (pixels[index - 2] as number));
    const down = Math.abs(shade - (pixels[index - 2 * width] as number));
    if (across + down > EDGE_STEP) edges[isRead[index] === WHITE ? "read" : "other"]++;
  }
  return edges.other > MOST_OTHER_EDGES * edges.read;
}
