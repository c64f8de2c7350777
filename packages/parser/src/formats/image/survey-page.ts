import { best, sum } from "../../sequences.ts";
import { findMarks, inkLevel, type Mark } from "./find-marks.ts";
import type { GrayImage } from "./gray-image.ts";

const SMALLEST_LETTER = 4;
const LARGEST_LETTER = 200;
/** More letters than this make the statistics no better. */
const MOST_LETTERS = 1500;
const LEAST_LETTERS_FOR_SKEW = 20;
/** A dozen full lines. Few slides hold as much. */
const LEAST_MARKS_OF_PRINT = 900;
const MOST_INK_OF_TEXT = 0.35;
const MOST_SKEW_DEGREES = 15;
const SKEW_STEP_DEGREES = 0.1;

export interface Letter {
  x: number;
  y: number;
  size: number;
}

/** What the marks on a page tell, at a small fraction of the cost of reading them. */
export interface Survey {
  inkLevel: number;
  /** The share of the page that is ink. */
  inkShare: number;
  marks: Mark[];
  /** A sample of the marks that stand beside others of their size. */
  letters: Letter[];
  /** The median size of a letter, in pixels. */
  letterSize: number;
  /** Whether lines of text run up or down the page. */
  sideways: boolean;
}

/** Whether there is too much ink for a page of text, so that small marks are likely grain. */
export function isPicture({ inkShare }: Survey): boolean {
  return inkShare > MOST_INK_OF_TEXT;
}

/** Whether a page is full of letters, and has no dark fills on which other letters may stand. */
export function isDensePrint({ marks, letterSize }: Survey): boolean {
  const isFill = ({ left, top, right, bottom, pixelCount }: Mark): boolean =>
    bottom - top > 1.5 * letterSize &&
    right - left > 8 * letterSize &&
    pixelCount > 0.5 * (right - left) * (bottom - top);
  return marks.length >= LEAST_MARKS_OF_PRINT && !marks.some(isFill);
}

export function surveyPage(image: GrayImage): Survey {
  const level = inkLevel(image);
  const marks = findMarks(image, level);
  const candidates = marks
    .map(toLetter)
    .filter(({ size }) => size >= SMALLEST_LETTER && size <= LARGEST_LETTER)
    .sort((one, other) => one.y - other.y);
  const letters: Letter[] = [];
  let stacked = 0;
  const step = Math.ceil(candidates.length / MOST_LETTERS);
  for (let index = 0; index < candidates.length; index += step) {
    const letter = candidates[index] as Letter;
    const neighbour = nearestLike(candidates, index);
    if (!neighbour) continue;
    letters.push(letter);
    if (Math.abs(neighbour.y - letter.y) > Math.abs(neighbour.x - letter.x)) stacked += 1;
  }
  const sizes = letters.map(({ size }) => size).sort((one, other) => one - other);
  const letterSize = sizes[sizes.length >> 1] ?? 0;
  const inkShare = sum(marks, (mark) => mark.pixelCount) / image.pixels.length;
  const sideways = stacked > letters.length * 0.6;
  return { inkLevel: level, inkShare, marks, letters, letterSize, sideways };
}

/** How far the lines of text are turned clockwise from the page's edge, in degrees. */
export function skewOf({ letters, letterSize, sideways }: Survey): number {
  if (letters.length < LEAST_LETTERS_FOR_SKEW) return 0;
  const points = sideways ? letters.map(({ x, y }) => ({ x: y, y: -x })) : letters;
  const angles = [0];
  for (let step = 1; step * SKEW_STEP_DEGREES <= MOST_SKEW_DEGREES; step++)
    angles.push(step * SKEW_STEP_DEGREES, -step * SKEW_STEP_DEGREES);
  const slopeOf = (degrees: number) => Math.tan((degrees * Math.PI) / 180);
  return best(angles, (degrees) => alignment(points, slopeOf(degrees), letterSize / 3)) ?? 0;
}

/** The number of pairs of points that share a band of the given slope. */
function alignment(points: Array<{ x: number; y: number }>, slope: number, band: number): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const { x, y } of points) {
    const key = Math.round((y - x * slope) / band) | 0;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    pairs += count;
  }
  return pairs;
}

function toLetter({ left, top, right, bottom }: Mark): Letter {
  const size = Math.max(right - left, bottom - top);
  return { x: (left + right) / 2, y: (top + bottom) / 2, size };
}

/** The closest letter of a like size, if it is near enough to be in the same word. */
function nearestLike(byRow: Letter[], index: number): Letter | undefined {
  const letter = byRow[index] as Letter;
  let nearest: Letter | undefined;
  let reach = 1.5 * letter.size;
  for (const direction of [-1, 1]) {
    for (let at = index + direction; ; at += direction) {
      const other = byRow[at];
      if (!other || Math.abs(other.y - letter.y) > reach) break;
      if (other.size > 2 * letter.size || letter.size > 2 * other.size) continue;
      const distance = Math.hypot(other.x - letter.x, other.y - letter.y);
      if (distance < reach) [nearest, reach] = [other, distance];
    }
  }
  return nearest;
}
