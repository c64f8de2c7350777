import type { Area } from "../../formats/image/area.ts";
import { eraseUnderlines } from "../../formats/image/erase-underlines.ts";
import { findMarks } from "../../formats/image/find-marks.ts";
import {
  type GrayImage,
  shadeAt,
  shadesAround,
  shadesWithin,
  WHITE,
  widen,
} from "../../formats/image/gray-image.ts";
import { count } from "../../sequences.ts";

/** In pixels. A pixel is judged against its own tile and the eight around it. */
const TILE = 4;
/** Pale print stands out by more; the ripples that JPEG leaves around letters, by less. */
const LEAST_CONTRAST = 36;
/** How far from its background towards its extreme a pixel must be to be ink. */
const INK_FROM = 0.52;
/** In pixels. Smaller marks are dots, commas and dashes. */
export const SMALLEST_LETTER = 7;
const TALLEST_LETTER = 400;
/** A mark that is this many times as high as it is wide is an axis or a border. */
const MOST_SLENDER = 14;
/** No letter but a stroke fills this share of its box. Bars and a legend's keys do. */
const SOLID_SHARE = 0.96;
/** An outline runs along at least this share of its box. */
const FRAME_SHARE = 0.85;
/** In heights of a glyph: its own parts and its holes are higher than this. */
const TALLEST_CONTAINED = { alike: 0.45, opposite: 0.25 };
/** In pixels. Lines that are long and thin beside such a letter are taken out, as letters touch them. */
const UNDERLINED_LETTER = 20;
/** An underline may darken half of a word's surroundings, so the ground is the lighter part. */
export const GROUND_SHARE = 0.6;
const RING_DISTANCE = 2;

/** Dark on a lighter ground, or light on a darker one, which is inverted to look the same. */
export interface Layer {
  image: GrayImage;
  /** Black where the image is darker than its surroundings. */
  ink: GrayImage;
  /** Marks that may be letters or, where print is small and blurred, whole words. */
  glyphs: Area[];
}

/** The darkest and the lightest shade around each tile. */
function measureTiles({ width, height, pixels }: GrayImage) {
  const columns = Math.ceil(width / TILE) + 2;
  const size = columns * (Math.ceil(height / TILE) + 2);
  const tileOf = (x: number, y: number): number =>
    (((y / TILE) | 0) + 1) * columns + ((x / TILE) | 0) + 1;
  const darkest = new Uint8Array(size).fill(WHITE);
  const lightest = new Uint8Array(size);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const [tile, shade] = [tileOf(x, y), pixels[index] as number];
      if (shade < (darkest[tile] as number)) darkest[tile] = shade;
      if (shade > (lightest[tile] as number)) lightest[tile] = shade;
    }
  }
  const spread = (shades: Uint8Array, pick: typeof Math.min): Uint8Array =>
    [1, columns].reduce(
      (from, step) =>
        from.map((shade, at) => pick(shade, from[at - step] ?? shade, from[at + step] ?? shade)),
      shades,
    );
  return { tileOf, darkest: spread(darkest, Math.min), lightest: spread(lightest, Math.max) };
}

/** Bernsen's method: one threshold for each neighbourhood, and no ink where it is even. */
function findInk(image: GrayImage): GrayImage {
  const { tileOf, darkest, lightest } = measureTiles(image);
  const levels = lightest.map((shade, tile) => {
    const contrast = shade - (darkest[tile] as number);
    return contrast < LEAST_CONTRAST ? 0 : shade - INK_FROM * contrast;
  });
  const pixels = Buffer.alloc(image.pixels.length, WHITE);
  for (let y = 0, index = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++, index++) {
      if ((image.pixels[index] as number) < (levels[tileOf(x, y)] as number)) pixels[index] = 0;
    }
  }
  return { ...image, pixels };
}

/** The shades just outside an area, darkest first. */
export function groundOf(image: GrayImage, area: Area): Uint8Array {
  return shadesAround(image, widen(area, RING_DISTANCE, image));
}

/** A box or a band: ink runs all along its top and its foot. */
function isFrame(ink: GrayImage, { left, top, right, bottom }: Area): boolean {
  const isInked = (y: number): boolean =>
    shadeAt(shadesWithin(ink, { left, right, top: y, bottom: y + 1 }), FRAME_SHARE) === 0;
  return [top, top + 1].some(isInked) && [bottom - 1, bottom - 2].some(isInked);
}

/** Whether letters stand within a mark's bounds, as in a chart's axes or a slice of a pie. */
function holdsText({ left, top, right, bottom }: Area, marks: Area[], share: number): boolean {
  const tallest = share * (bottom - top);
  if (tallest < 1.5 * SMALLEST_LETTER) return false;
  const isInside = (mark: Area): boolean =>
    mark.top > top &&
    mark.bottom < bottom &&
    mark.left > left &&
    mark.right < right &&
    mark.bottom - mark.top >= SMALLEST_LETTER &&
    mark.bottom - mark.top < tallest;
  return count(marks, isInside) >= (right - left > 1.3 * (bottom - top) ? 2 : 3);
}

function mayBeGlyph(image: GrayImage, ink: GrayImage, mark: Area): boolean {
  const [width, height] = [mark.right - mark.left, mark.bottom - mark.top];
  if (height > MOST_SLENDER * width) return false;
  const isLetterSized = height >= SMALLEST_LETTER;
  if (!isLetterSized && width > MOST_SLENDER * height) return false;
  if (height > 2 * SMALLEST_LETTER && width > 1.8 * height && isFrame(ink, mark)) return false;
  // The ground around letters of the other layer is ink too, but nothing sets it off outside.
  const ground = shadeAt(groundOf(image, mark), GROUND_SHARE);
  const darkest = shadesWithin(image, mark)[0] ?? WHITE;
  if (ground - darkest < LEAST_CONTRAST) return false;
  const isInk = (area: Area, share: number): boolean =>
    shadeAt(shadesWithin(image, area), share) < (ground + darkest) / 2;
  if (Math.min(width, height) >= Math.max(SMALLEST_LETTER, 0.35 * Math.max(width, height))) {
    return !isInk(widen(mark, -1, image), SOLID_SHARE);
  }
  // A stroke has ground on both sides, and the edge of a fill on one.
  const { left, right } = widen(mark, RING_DISTANCE + 1, image);
  const isEdge = (x: number): boolean => isInk({ ...mark, left: x, right: x + 1 }, SOLID_SHARE);
  return !isLetterSized || !(isEdge(left) || isEdge(right - 1));
}

/** The dark and the light marks of an image. */
export function findLayers(image: GrayImage): Layer[] {
  const inverted = { ...image, pixels: Buffer.from(image.pixels.map((shade) => WHITE - shade)) };
  const layers = [image, inverted].map((layer) => {
    const ink = eraseUnderlines(findInk(layer), 1, UNDERLINED_LETTER);
    const glyphs = findMarks(ink, 1).filter(
      (mark) => mark.bottom - mark.top <= TALLEST_LETTER && mayBeGlyph(layer, ink, mark),
    );
    return { image: layer, ink, glyphs };
  });
  return layers.map((layer, index) => {
    const others = layers[1 - index]?.glyphs ?? [];
    const glyphs = layer.glyphs.filter(
      (mark) =>
        !holdsText(mark, layer.glyphs, TALLEST_CONTAINED.alike) &&
        !holdsText(mark, others, TALLEST_CONTAINED.opposite),
    );
    return { ...layer, glyphs };
  });
}
