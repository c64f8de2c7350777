import { type GrayImage, WHITE } from "./gray-image.ts";

/** In letters. No stroke of a letter is this long and this thin. */
const SHORTEST = 6;
const THICKEST = 0.25;

/**
 * Removes long, thin horizontal lines, but for where a letter crosses them. Tesseract removes them
 * too, and takes along every letter that touches one.
 */
export function eraseUnderlines(image: GrayImage, inkLevel: number, letterSize: number): GrayImage {
  const { width, height } = image;
  const pixels = Buffer.from(image.pixels);
  const isInk = (index: number): boolean => (image.pixels[index] ?? WHITE) < inkLevel;
  const thickest = Math.max(3, THICKEST * letterSize) * width;

  function eraseIfThin(index: number): void {
    let below = index + width;
    while (isInk(below) && below - index <= thickest) below += width;
    if (below - index > thickest) return;
    for (let at = index; at <= below; at += width) pixels[at] = WHITE;
  }

  for (let row = 0; row < width * height; row += width) {
    let start = row;
    for (let index = row; index <= row + width; index++) {
      if (index < row + width && isInk(index)) continue;
      if (index - start >= SHORTEST * letterSize) {
        for (let at = start; at < index; at++) eraseIfThin(at);
      }
      start = index + 1;
    }
  }
  return { width, height, pixels };
}
