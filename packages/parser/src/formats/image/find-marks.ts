import type { Area } from "./area.ts";
import { type GrayImage, WHITE } from "./gray-image.ts";

/** Anything lighter is the grain of the paper, or print that shows through it. */
const LIGHTEST_INK = 215;

/** Connected dark pixels: a letter, a speck, a table's rules, a picture. */
export interface Mark extends Area {
  pixelCount: number;
}

/** The level below which a pixel is ink, by Otsu's method. */
export function inkLevel({ pixels }: GrayImage): number {
  const histogram = new Uint32Array(256);
  for (let index = 0; index < pixels.length; index++) {
    const value = pixels[index] as number;
    // Counting in one place over and over is slow, and most of a page is white.
    if (value !== WHITE) histogram[value] = (histogram[value] as number) + 1;
  }
  histogram[WHITE] = pixels.length - histogram.reduce((sum, count) => sum + count, 0);
  const total = histogram.reduce((sum, count, value) => sum + count * value, 0);
  let best = { level: LIGHTEST_INK, variance: 0 };
  let darkCount = 0;
  let darkSum = 0;
  for (const [value, count] of histogram.entries()) {
    darkCount += count;
    darkSum += count * value;
    const lightCount = pixels.length - darkCount;
    const distance = (total - darkSum) / lightCount - darkSum / darkCount;
    const variance = darkCount * lightCount * distance ** 2;
    if (variance > best.variance) best = { level: value + 1, variance };
  }
  return Math.min(best.level, LIGHTEST_INK);
}

/** The marks of an image, without specks of a few pixels. */
export function findMarks(image: GrayImage, level: number): Mark[] {
  const remaining = Buffer.from(image.pixels);
  const marks: Mark[] = [];
  for (let index = 0; index < remaining.length; index++) {
    if ((remaining[index] as number) >= level) continue;
    const mark = takeMark(remaining, image.width, index, level);
    if (mark.pixelCount >= 6) marks.push(mark);
  }
  return marks;
}

/** Measures the mark at `start` run by run, and wipes it out of `pixels`. */
function takeMark(pixels: Buffer, width: number, start: number, level: number): Mark {
  const mark = { left: width, top: Math.floor(start / width), right: 0, bottom: 0, pixelCount: 0 };
  const isInk = (index: number): boolean => (pixels[index] ?? level) < level;
  const seeds = [start];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isInk(seed)) continue;
    const row = seed - (seed % width);
    let from = seed;
    let to = seed;
    while (from > row && isInk(from - 1)) from--;
    while (to < row + width && isInk(to)) to++;
    for (let index = from; index < to; index++) pixels[index] = level;
    mark.left = Math.min(mark.left, from - row);
    mark.right = Math.max(mark.right, to - row);
    mark.bottom = Math.max(mark.bottom, row / width + 1);
    mark.pixelCount += to - from;
    const first = Math.max(row, from - 1);
    for (let index = first; index < Math.min(row + width, to + 1); index++) {
      if (isInk(index - width) && (index === first || !isInk(index - width - 1)))
        seeds.push(index - width);
      if (isInk(index + width) && (index === first || !isInk(index + width - 1)))
        seeds.push(index + width);
    }
  }
  return mark;
}
