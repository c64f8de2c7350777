import { type GrayImage, shadeAt, shadesAround, WHITE } from "./gray-image.ts";

const TILE = 4;
/** In tiles. Strokes narrower than twice this leave no trace in the estimate of the paper. */
const REACH = 5;
/** In shares of the paper's lightness. What is darker still is the desk, or a scanner's lid. */
const SHADOW = { faintest: 0.92, deepest: 0.22 };

/** Each level replaced by the one that `pick` chooses among those within `reach` of it. */
export function spread(
  levels: Uint8Array,
  columns: number,
  reach: number,
  pick: (one: number, other: number) => number,
): Uint8Array {
  const along = (from: Uint8Array, step: number, length: number): Uint8Array =>
    from.map((level, index) => {
      const place = Math.floor(index / step) % length;
      const last = index + step * Math.min(reach, length - 1 - place);
      let picked = level;
      for (let at = index - step * Math.min(reach, place); at <= last; at += step) {
        picked = pick(picked, from[at] as number);
      }
      return picked;
    });
  return along(along(levels, 1, columns), columns, levels.length / columns);
}

/** A copy of an image with each tile multiplied by its gain, where that is more than 1. */
export function brighten(image: GrayImage, size: number, gains: ArrayLike<number>): GrayImage {
  const { width, height } = image;
  const columns = Math.ceil(width / size);
  const pixels = Buffer.from(image.pixels);
  for (let tile = 0; tile < gains.length; tile++) {
    const gain = gains[tile] as number;
    if (gain <= 1) continue;
    const [left, top] = [(tile % columns) * size, Math.floor(tile / columns) * size];
    for (let y = top; y < Math.min(height, top + size); y++) {
      const end = y * width + Math.min(width, left + size);
      for (let at = y * width + left; at < end; at++)
        pixels[at] = Math.min(WHITE, (pixels[at] as number) * gain);
    }
  }
  return { ...image, pixels };
}

function meansOfTiles({ width, height, pixels }: GrayImage, columns: number): Uint8Array {
  return new Uint8Array(columns * Math.ceil(height / TILE)).map((_, tile) => {
    const [left, top] = [(tile % columns) * TILE, Math.floor(tile / columns) * TILE];
    const [right, bottom] = [Math.min(width, left + TILE), Math.min(height, top + TILE)];
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) sum += pixels[y * width + x] as number;
    }
    return sum / ((right - left) * (bottom - top));
  });
}

/**
 * Evens out the shadow of a hand or a phone, however sharp its edge. A shadow comes from outside
 * the picture, which tells it from a page's own fills.
 */
export function liftShadows(image: GrayImage): GrayImage {
  const edge = shadesAround(image, { left: 0, top: 0, right: image.width, bottom: image.height });
  if (shadeAt(edge, 0.01) >= SHADOW.faintest * WHITE) return image;
  const columns = Math.ceil(image.width / TILE);
  const means = meansOfTiles(image, columns);
  const paper = shadeAt(means.toSorted(), 0.8);
  const isDim = (level = WHITE): boolean => level < SHADOW.faintest * paper;
  const seeds = [...means.keys()].filter(
    (tile) =>
      isDim(means[tile]) &&
      (tile < columns || tile >= means.length - columns || (tile + 1) % columns < 2),
  );
  if (seeds.length === 0) return image;

  // One tile further than it was narrowed, or a sharp edge would stay as a dark line.
  const ground = spread(spread(means, columns, REACH, Math.max), columns, REACH + 1, Math.min);
  const gains = new Float32Array(means.length);
  for (let tile = seeds.pop(); tile !== undefined; tile = seeds.pop()) {
    if (gains[tile] !== 0 || !isDim(ground[tile])) continue;
    const share = (ground[tile] as number) / paper;
    gains[tile] = share < SHADOW.deepest ? 1 : 1 / share;
    seeds.push(tile - columns, tile + columns, tile - 1, tile + 1);
  }
  return brighten(image, TILE, gains);
}
