import type { Area } from "./area.ts";

/** One byte a pixel, row by row; 0 is black. */
export interface GrayImage {
  width: number;
  height: number;
  pixels: Buffer;
}

export const WHITE = 255;

/** A copy of an area, with a white margin around it. */
export function crop(image: GrayImage, area: Area, margin: number): GrayImage {
  const width = area.right - area.left + 2 * margin;
  const height = area.bottom - area.top + 2 * margin;
  const pixels = Buffer.alloc(width * height, WHITE);
  for (let y = area.top; y < area.bottom; y++) {
    const row = y * image.width;
    const target = (y - area.top + margin) * width + margin;
    image.pixels.copy(pixels, target, row + area.left, row + area.right);
  }
  return { width, height, pixels };
}

/** A copy of an image with some areas made white. */
export function erase(image: GrayImage, areas: Area[]): GrayImage {
  const copy = { ...image, pixels: Buffer.from(image.pixels) };
  for (const area of areas) fill(copy, area, WHITE);
  return copy;
}

function fill({ width, pixels }: GrayImage, area: Area, shade: number): void {
  for (let y = area.top; y < area.bottom; y++)
    pixels.fill(shade, y * width + area.left, y * width + area.right);
}

/** An area grown on every side, as far as the image reaches. */
export function widen(area: Area, margin: number, image: GrayImage): Area {
  return {
    left: Math.max(0, Math.round(area.left - margin)),
    top: Math.max(0, Math.round(area.top - margin)),
    right: Math.min(image.width, Math.round(area.right + margin)),
    bottom: Math.min(image.height, Math.round(area.bottom + margin)),
  };
}

/** The shades along the edge of an area, darkest first. */
export function shadesAround({ width, pixels }: GrayImage, area: Area): Uint8Array {
  const { left, top, right, bottom } = area;
  const shades: number[] = [];
  const add = (x: number, y: number) => shades.push(pixels[y * width + x] ?? WHITE);
  for (let x = left; x < right; x++) for (const y of [top, bottom - 1]) add(x, y);
  for (let y = top; y < bottom; y++) for (const x of [left, right - 1]) add(x, y);
  return Uint8Array.from(shades).sort();
}

/** The shades of an area, darkest first. */
export function shadesWithin({ width, pixels }: GrayImage, area: Area): Uint8Array {
  const length = area.right - area.left;
  const shades = new Uint8Array(length * (area.bottom - area.top));
  for (let y = area.top; y < area.bottom; y++) {
    shades.set(
      pixels.subarray(y * width + area.left, y * width + area.right),
      (y - area.top) * length,
    );
  }
  return shades.sort();
}

/** The shade that the given share of sorted shades lies below. */
export function shadeAt(sorted: Uint8Array, share: number): number {
  return sorted[Math.floor(share * (sorted.length - 1))] ?? WHITE;
}

/** Fills an area, in place, with the shade that surrounds it. */
export function paintOver(image: GrayImage, area: Area): void {
  if (area.right > area.left) fill(image, area, shadeAt(shadesAround(image, area), 0.5));
}
