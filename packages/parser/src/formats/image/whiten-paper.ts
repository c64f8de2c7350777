import { type GrayImage, WHITE } from "./gray-image.ts";
import { brighten, liftShadows, spread } from "./lift-shadows.ts";

const TILE = 32;
/** In tiles. A dark area narrower than twice this is content, and keeps its shade. */
const REACH = 8;
/** A tile whose pixels differ by this much holds marks. */
const MARKED_CONTRAST = 64;
/** What is darker than this share of the paper is a picture or a fill, and not a shadow. */
const DEEPEST_SHADOW = 0.35;

interface Tile {
  darkest: number;
  lightest: number;
  mean: number;
}

/**
 * Makes a page dark marks on evenly white paper. Tesseract has one threshold for a whole page, so
 * it would skip, with no loss of confidence, whatever lies in a shadow.
 */
export function whitenPaper(given: GrayImage): GrayImage {
  const columns = Math.ceil(given.width / TILE);
  const tilesOf = (image: GrayImage): Tile[] =>
    Array.from({ length: columns * Math.ceil(image.height / TILE) }, (_, index) =>
      measureTile(image, (index % columns) * TILE, Math.floor(index / columns) * TILE),
    );
  const asGiven = tilesOf(given);
  const inverted = isLightOnDark(asGiven);
  const image = inverted ? given : liftShadows(given);
  const tiles = image === given ? asGiven : tilesOf(image);
  const levels = Uint8Array.from(tiles, (tile) =>
    inverted ? WHITE - tile.darkest : tile.lightest,
  );
  const lowest = Math.max(
    1,
    levels.reduce((most, level) => Math.max(most, level)) * DEEPEST_SHADOW,
  );
  const paper = spread(spread(levels, columns, REACH, Math.max), columns, REACH, Math.min);
  const gains = Array.from(paper, (level) => WHITE / Math.max(lowest, level));

  const dark = inverted
    ? { ...image, pixels: Buffer.from(image.pixels.map((value) => WHITE - value)) }
    : image;
  return brighten(dark, TILE, gains);
}

function measureTile({ width, height, pixels }: GrayImage, left: number, top: number): Tile {
  const right = Math.min(width, left + TILE);
  const bottom = Math.min(height, top + TILE);
  let darkest = WHITE;
  let lightest = 0;
  let sum = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const value = pixels[y * width + x] as number;
      if (value < darkest) darkest = value;
      if (value > lightest) lightest = value;
      sum += value;
    }
  }
  return { darkest, lightest, mean: sum / ((right - left) * (bottom - top)) };
}

/** Around text, most pixels are background. A dark photograph has no such clear majority. */
function isLightOnDark(tiles: Tile[]): boolean {
  const marked = tiles.filter((tile) => tile.lightest - tile.darkest >= MARKED_CONTRAST);
  const onDark = marked.filter((tile) => tile.mean < (tile.lightest + tile.darkest) / 2);
  const dark = tiles.filter((tile) => tile.mean < WHITE / 2);
  return onDark.length > 0.75 * marked.length && dark.length > tiles.length / 2;
}
