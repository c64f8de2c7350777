import type { Area } from "../../formats/image/area.ts";
import { type GrayImage, WHITE } from "../../formats/image/gray-image.ts";
import { heightOf, overlapX, overlapY } from "../../layout/box.ts";
import { median } from "../recognized.ts";

/** In letters. No stroke of a letter is as long and as thin as a rule. */
const SHORTEST = { level: 4, upright: 1.8, loneUpright: 5 };
const THICKEST = { short: 0.3, long: 0.6 };
/** The share of a run that must be thin. The feet of a word may join, but not those of a line. */
const THIN_SHARE = { short: 0.8, long: 0.4 };
const LONG = 8;
/** A grid's lines are often paler than its text. */
const PALEST_RULE = 200;
/** In pixels: the soft edge of a rule. */
const FRINGE = 1;

/** A run of ink within a row or a column. */
interface Run {
  line: number;
  from: number;
  to: number;
}

/** An image seen along its rows or along its columns. */
interface View {
  lines: number;
  length: number;
  lineStep: number;
  step: number;
}

export function findRuns(pixels: Buffer, view: View, level: number, shortest: number): Run[] {
  const { lines, length, lineStep, step } = view;
  const runs: Run[] = [];
  const stride = Math.max(1, Math.floor(shortest));
  for (let line = 0; line < lines; line++) {
    const start = line * lineStep;
    // A run that is long enough holds one of these pixels.
    for (let at = stride - 1; at < length; at += stride) {
      if ((pixels[start + at * step] as number) >= level) continue;
      let from = at;
      while (from > 0 && (pixels[start + (from - 1) * step] as number) < level) from--;
      while (at < length && (pixels[start + at * step] as number) < level) at++;
      if (at - from >= shortest) runs.push({ line, from, to: at });
    }
  }
  return runs;
}

export const alongRows = ({ width, height }: GrayImage): View => ({
  lines: height,
  length: width,
  lineStep: width,
  step: 1,
});

/** Wipes out a run where it is thin, if enough of it is. What crosses it stays. */
function eraseRun(
  [source, target]: [Buffer, Buffer],
  { lineStep, step }: View,
  { line, from, to }: Run,
  { level, letterSize }: { level: number; letterSize: number },
): boolean {
  const kind = to - from >= LONG * letterSize ? "long" : "short";
  const thickest = Math.max(4, THICKEST[kind] * letterSize) * lineStep;
  const isInk = (index: number): boolean => (source[index] ?? WHITE) < level;
  const across: [first: number, last: number][] = [];
  for (let at = from; at < to; at++) {
    let first = line * lineStep + at * step;
    let last = first;
    while (last - first < thickest && isInk(first - lineStep)) first -= lineStep;
    while (last - first < thickest && isInk(last + lineStep)) last += lineStep;
    if (last - first < thickest) across.push([first, last]);
  }
  // Where it is thicker than elsewhere, a letter touches it.
  const usual = median(across.map(([first, last]) => last - first));
  const thin = across.filter(([first, last]) => last - first <= usual + 2 * lineStep);
  if (thin.length < THIN_SHARE[kind] * (to - from)) return false;
  for (const [first, last] of thin) {
    for (let at = first - FRINGE * lineStep; at <= last + FRINGE * lineStep; at += lineStep) {
      target[at] = WHITE;
    }
  }
  return true;
}

/**
 * The rules of an upright page, and the page without them. Tesseract takes rules for letters, and
 * drops the values between them and the letters that touch them.
 */
export function eraseRules(
  image: GrayImage,
  inkLevel: number,
  letterSize: number,
): { image: GrayImage; rules: Area[] } {
  const ink = { level: Math.max(inkLevel, PALEST_RULE), letterSize };
  const rows = alongRows(image);
  const columns = { lines: image.width, length: image.height, lineStep: 1, step: image.width };
  const withoutLevel = Buffer.from(image.pixels);
  const level = findRuns(image.pixels, rows, ink.level, SHORTEST.level * letterSize)
    .filter((run) => eraseRun([image.pixels, withoutLevel], rows, run, ink))
    .map(({ line, from, to }) => ({ left: from, top: line, right: to, bottom: line }));

  const pixels = Buffer.from(withoutLevel);
  const areaOf = ({ line, from, to }: Run): Area => ({
    left: line,
    top: from,
    right: line,
    bottom: to,
  });
  // The stem of a large letter is as long as a cell's wall, but stands between no two rules.
  const isWall = (area: Area): boolean => {
    if (heightOf(area) >= SHORTEST.loneUpright * letterSize) return true;
    const met = level.filter((rule) => overlapX(rule, area) >= -2 && overlapY(rule, area) >= -2);
    return (met.at(-1)?.top ?? 0) - (met[0]?.top ?? 0) > letterSize;
  };
  const upright = findRuns(image.pixels, columns, ink.level, SHORTEST.upright * letterSize)
    .filter((run) => isWall(areaOf(run)) && eraseRun([withoutLevel, pixels], columns, run, ink))
    .map(areaOf);
  return { image: { ...image, pixels }, rules: [...level, ...upright] };
}
