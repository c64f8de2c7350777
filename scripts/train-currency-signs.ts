// Trains the network that tells currency signs in scans, and writes its weights:
//   node --import tsx scripts/train-currency-signs.ts FONT_FILE...
// docs/pdf.md names the fonts that the shipped weights were made from.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import { crop } from "../packages/parser/src/formats/image/gray-image.ts";
import {
  evaluate,
  glyphsIn,
  inputsOf,
  JOINED,
  NO_SIGN,
  SIGNS,
  SIZES,
  WEIGHT_STEP,
  type Weights,
} from "../packages/parser/src/ocr/currency/sign-network.ts";
import { drawPage } from "../packages/parser/src/pictures/draw-page.ts";
import { drawPdf, type Pen } from "../testing/documents/pdf.ts";
import { Prose } from "../testing/documents/prose.ts";

const fontkit = createRequire(createRequire(import.meta.url).resolve("pdfkit"))("fontkit");
const DIGITS = [..."0123456789"];
const OTHERS = [
  ..."ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghkmnopqrstuvwxyz$$$€€££¥¥¢%%&#@§¶?*+=<>/©®†‡±×½¼°µßłŁđĐØÅÇ",
  ..."№БГДЖЗИЛПРФЦЧШЫЭЮЯбгджрфΔΣΩπ✓✗→←↑↓■□●○▲▼★",
];
/** In points: each text stands alone in a square, on a sheet of so many squares each way. */
const SHEET = { square: 26, squares: 16, size: 10 };
const [SHEETS_A_FONT, ROUNDS, FIRST_RATE] = [10, 12, 0.02];

const prose = new Prose(1);
const between = (least: number, most: number) => least + prose.random() * (most - least);

/** Pairs are set so tight that they run together. */
function textsFor(font: string): [text: string, answer: number][] {
  const face = fontkit.openSync(font);
  const has = (text: string): boolean => face.hasGlyphForCodePoint(text.codePointAt(0));
  const [signs, others] = [SIGNS.filter(has), OTHERS.filter(has)];
  return Array.from({ length: SHEET.squares ** 2 }, () => {
    const [kind, sign, digit] = [prose.random(), prose.pick(signs), prose.pick(DIGITS)];
    if (kind < 0.25) return [sign, SIGNS.indexOf(sign)];
    if (kind < 0.33)
      return [prose.pick([sign + digit, sign + digit, digit + sign, `-${sign}`]), JOINED];
    if (kind < 0.35) return [`-${prose.pick([..."$€£"])}`, NO_SIGN];
    if (kind < 0.5) return [prose.pick([...DIGITS, ..."$€£%.,-(AKMkm"]) + digit, NO_SIGN];
    return [kind < 0.62 ? digit : prose.pick(others), NO_SIGN];
  });
}

/** The glyphs of one sheet, as some scanner might give them. */
async function samplesOf(font: string): Promise<[inputs: Float32Array, answer: number][]> {
  const { square, squares, size } = SHEET;
  const texts = textsFor(font);
  const draw = (pen: Pen) =>
    texts.forEach(([text], at) => {
      const [x, y] = [
        square * (at % squares) + between(5, 6),
        square * Math.floor(at / squares) + between(5, 6),
      ];
      const oblique = prose.random() < 0.15 ? between(0, 13) : between(-2, 2);
      const style = { lineBreak: false, oblique, characterSpacing: -between(0.8, 1.5) };
      pen.font(font).fontSize(size).text(text, x, y, style);
    });
  const bytes = await drawPdf([draw], { size: [square * squares, square * squares], margin: 0 });
  const scale = between(1.7, 4);
  const thinning = between(-35, 60);
  const { data: pixels, info } = await sharp(
    await sharp(await drawPage({ bytes }, { number: 1 }, scale))
      .blur(between(0.3, 0.25 * scale + 0.2))
      .jpeg({ quality: prose.integer(30, 90) })
      .toBuffer(),
  )
    .greyscale()
    .linear(1 + Math.abs(thinning) / 60, thinning > 0 ? (-255 * thinning) / 60 : 0)
    .raw()
    .toBuffer({ resolveWithObject: true });
  return texts.flatMap(([, answer], at) => {
    const edge = (index: number) => Math.min(info.width, Math.floor(index * square * scale));
    const [column, row] = [at % squares, Math.floor(at / squares)];
    const area = {
      left: edge(column),
      top: edge(row),
      right: edge(column + 1),
      bottom: edge(row + 1),
    };
    const cut = crop({ ...info, pixels }, area, 0);
    const glyphs = glyphsIn(cut).filter(({ top, bottom }) => bottom - top >= 8);
    return glyphs.length === 1 && glyphs[0] ? [[inputsOf(cut, glyphs[0]), answer]] : [];
  });
}

/** Moves one unit's weights against its error. */
function adjust(weights: Float32Array, unit: number, inputs: Float32Array, step: number): void {
  const start = unit * (inputs.length + 1);
  for (let at = 0; at <= inputs.length; at++) {
    const input = at < inputs.length ? (inputs[at] as number) : 1;
    weights[start + at] = (weights[start + at] as number) - step * input;
  }
}

const samples: Awaited<ReturnType<typeof samplesOf>> = [];
for (const font of process.argv.slice(2)) {
  for (let sheet = 0; sheet < SHEETS_A_FONT; sheet++) samples.push(...(await samplesOf(font)));
}
const [inputCount, hiddenCount, answerCount] = SIZES;
const weights = [(inputCount + 1) * hiddenCount, (hiddenCount + 1) * answerCount].map((length) =>
  Float32Array.from({ length }, () => between(-0.15, 0.15)),
) as Weights;
for (let step = 0, steps = ROUNDS * samples.length; step < steps; step++) {
  const [clean, answer] = prose.pick(samples);
  const inputs = clean.map((input) => input + between(-0.2, 0.2));
  const rate = FIRST_RATE * (1 - step / steps);
  const { hidden, chances } = evaluate(weights, inputs);
  if ((chances[answer] as number) > 0.999) continue;
  const errors = chances.map((chance, at) => chance - Number(at === answer));
  hidden.forEach((value, unit) => {
    if (value === 0) return;
    const blame = (sum: number, error: number, at: number) =>
      sum + error * (weights[1][at * (hiddenCount + 1) + unit] as number);
    adjust(weights[0], unit, inputs, rate * errors.reduce(blame, 0));
  });
  for (const [at, error] of errors.entries()) adjust(weights[1], at, hidden, rate * error);
}

const texts = weights.map((layer) => {
  const steps = layer.map((weight) =>
    Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
  );
  return `  "${Buffer.from(Int8Array.from(steps).buffer).toString("base64")}",\n`;
});
writeFileSync(
  new URL("../packages/parser/src/ocr/currency/sign-weights.ts", import.meta.url),
  `// Written by scripts/train-currency-signs.ts.\nexport const SIGN_WEIGHTS: string[] = [\n${texts.join("")}];\n`,
);
console.log(`Trained on ${samples.length} glyphs.`);
