import type { Area } from "../../formats/image/area.ts";
import { resize } from "../../formats/image/decode-image.ts";
import { eraseUnderlines } from "../../formats/image/erase-underlines.ts";
import {
  crop,
  type GrayImage,
  shadeAt,
  shadesWithin,
  WHITE,
  widen,
} from "../../formats/image/gray-image.ts";
import { overlapX, widthOf } from "../../layout/box.ts";
import type { Engine } from "../engine.ts";
import { confidenceOf, type Line } from "../recognized.ts";
import { GROUND_SHARE, groundOf } from "./find-glyphs.ts";
import { type Candidate, coreOf } from "./find-lines.ts";
import { restoreCapitals } from "./restore-capitals.ts";

/** The heights in pixels at which a line is tried, until a reading is sure. */
const TRIES = [
  { height: 30, mode: "label" },
  { height: 44, mode: "label" },
  { height: 26, mode: "raw" },
] as const;
const SURE = 0.85;
/** What is read this badly at first is seldom text, and is not worth every try. */
const HOPELESS = 0.3;
const FAR_SURER = 0.2;
/** The share of its width that a word has in common with itself in another reading. */
const SAME_PLACE = 0.75;
const MARGIN = 10;
/** The soft edge of a letter lies outside its box. */
const FRINGE = 1;

/** An area as black on white, given the shades of its ink and its ground. */
export function inBlackOnWhite(
  image: GrayImage,
  area: Area,
  ink: number,
  ground: number,
): GrayImage {
  const cut = crop(image, area, 0);
  const stretched = new Uint8ClampedArray(cut.pixels).map(
    (shade) => (WHITE * (shade - ink)) / (ground - ink),
  );
  return { ...cut, pixels: Buffer.from(stretched.buffer) };
}

/** A reading, with those words of another that stand in the same place and are far surer. */
function withSurerWords(words: Line, others: Line): Line {
  return words.map((word) => {
    const same = others.find(
      (other) => overlapX(word, other) > SAME_PLACE * Math.max(widthOf(word), widthOf(other)),
    );
    return same && same.confidence > word.confidence + FAR_SURER ? same : word;
  });
}

/** The best reading of one line, with its words where they stand in the image. */
export async function readLine(
  engine: Engine,
  line: Candidate,
  isThorough: boolean,
): Promise<Line> {
  if (!isThorough) return readArea(engine, line, 1);
  const whole = await readArea(engine, line);
  const core = confidenceOf(whole) < SURE ? coreOf(line) : undefined;
  const trimmed = core ? await readArea(engine, core) : [];
  return confidenceOf(trimmed) > confidenceOf(whole) ? trimmed : whole;
}

async function readArea(
  engine: Engine,
  line: Candidate,
  tries: number = TRIES.length,
): Promise<Line> {
  const { image } = line.layer;
  const area = widen(line, FRINGE, image);
  const { left, top } = area;
  const ground = shadeAt(groundOf(image, line), GROUND_SHARE);
  const cut = inBlackOnWhite(image, area, shadeAt(shadesWithin(image, line), 0.02), ground);
  let best: Line = [];
  for (const [index, { height, mode }] of TRIES.slice(0, tries).entries()) {
    const scale = height / cut.height;
    const scaled = await resize(eraseUnderlines(cut, WHITE / 2, cut.height / 2), scale);
    const whole = { left: 0, top: 0, right: scaled.width, bottom: scaled.height };
    const words = engine
      .recognize(crop(scaled, whole, MARGIN), mode)
      .flat(2)
      .map((word) => ({
        ...word,
        left: Math.max(line.left, left + (word.left - MARGIN) / scale),
        right: Math.min(line.right, left + (word.right - MARGIN) / scale),
        top: Math.max(line.top, top + (word.top - MARGIN) / scale),
        bottom: Math.min(line.bottom, top + (word.bottom - MARGIN) / scale),
      }));
    const isBetter = confidenceOf(words) > confidenceOf(best);
    best = isBetter ? withSurerWords(words, best) : withSurerWords(best, words);
    const confidence = confidenceOf(best);
    if (confidence >= SURE || (index > 0 && confidence < HOPELESS && best.length > 0)) break;
  }
  return restoreCapitals(best, line.glyphs);
}
