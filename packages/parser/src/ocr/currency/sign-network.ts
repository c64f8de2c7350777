// Tesseract's models know few currency signs, and read the others as a digit, a letter or `$`. A
// small network tells them by their shapes. `scripts/train-currency-signs.ts` makes its weights.
import { type Area, enclose } from "../../formats/image/area.ts";
import { findMarks } from "../../formats/image/find-marks.ts";
import { type GrayImage, WHITE } from "../../formats/image/gray-image.ts";
import { byLeft, heightOf, overlapX, widthOf } from "../../layout/box.ts";
import { runsOf } from "../../sequences.ts";

export const SIGNS = [..."₹₺₽₩₪₫₦₱₴₸₡฿₼₾₵₲₭₮"];
/** The answers after those for `SIGNS`: a sign that has run into its neighbour, and all else. */
export const [JOINED, NO_SIGN] = [SIGNS.length, SIGNS.length + 1];

const INK_LEVEL = 128;
const GRID = { across: 12, down: 16 };
/** The numbers of inputs, of hidden units and of answers. */
export const SIZES = [GRID.across * GRID.down + 1, 64, NO_SIGN + 1] as const;

/** The characters of a piece of a line, black on white. Marks that stand over each other are one. */
export function glyphsIn(image: GrayImage): Area[] {
  const marks = findMarks(image, INK_LEVEL).filter(
    ({ left, right }) => left > 0 && right < image.width,
  );
  return runsOf(
    marks.sort(byLeft),
    (_, mark, run) =>
      overlapX(enclose(run), mark) > Math.min(widthOf(enclose(run)), widthOf(mark)) / 2,
  ).map(enclose);
}

/** The ink in each cell of a grid over the glyph, and then its proportions. */
export function inputsOf({ width, pixels }: GrayImage, glyph: Area): Float32Array {
  const inputs = new Float32Array(SIZES[0]);
  const [columns, rows] = [3 * GRID.across, 3 * GRID.down];
  for (let row = 0; row < rows; row++) {
    const y = Math.floor(glyph.top + ((row + 0.5) * heightOf(glyph)) / rows);
    for (let column = 0; column < columns; column++) {
      const x = Math.floor(glyph.left + ((column + 0.5) * widthOf(glyph)) / columns);
      const cell = Math.floor(row / 3) * GRID.across + Math.floor(column / 3);
      inputs[cell] =
        (inputs[cell] as number) + (0.5 - (pixels[y * width + x] as number) / WHITE) / 9;
    }
  }
  inputs[SIZES[0] - 1] = 2 * Math.log(widthOf(glyph) / heightOf(glyph));
  return inputs;
}

/** Each unit has a weight for each input, and then its bias. */
function layer(weights: Float32Array, inputs: Float32Array): Float32Array {
  const stride = inputs.length + 1;
  return new Float32Array(weights.length / stride).map((_, unit) => {
    const start = unit * stride;
    let total = weights[start + inputs.length] as number;
    for (let at = 0; at < inputs.length; at++) {
      total += (weights[start + at] as number) * (inputs[at] as number);
    }
    return total;
  });
}

export type Weights = [hidden: Float32Array, answers: Float32Array];

/** The chance of each answer, and the hidden units that led to it. */
export function evaluate([first, second]: Weights, inputs: Float32Array) {
  const hidden = layer(first, inputs).map((value) => Math.max(0, value));
  const scores = layer(second, hidden);
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, odd) => sum + odd);
  return { hidden, chances: odds.map((odd) => odd / total) };
}

/** Weights are stored as signed bytes, in steps of this size. */
export const WEIGHT_STEP = 1 / 40;
