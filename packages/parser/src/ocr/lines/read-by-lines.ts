import type { Area } from "../../formats/image/area.ts";
import { resize } from "../../formats/image/decode-image.ts";
import { type GrayImage, paintOver, widen } from "../../formats/image/gray-image.ts";
import { heightOf } from "../../layout/box.ts";
import { restoreCurrencies } from "../currency/restore-currencies.ts";
import type { Engine } from "../engine.ts";
import { type Frame, moveArea } from "../frame.ts";
import type { OcrLanguages } from "../languages.ts";
import type { PrintedPage } from "../print/read-as-print.ts";
import { confidenceOf, median, type ReadLine, type ReadPage } from "../recognized.ts";
import { restoreSigns } from "../restore-signs.ts";
import { bodySize, toCells } from "../to-spans.ts";
import { findLayers } from "./find-glyphs.ts";
import { findLines } from "./find-lines.ts";
import { findRules, rulesOfTables } from "./find-rules.ts";
import { readLines } from "./read-lines.ts";

/** A screen's small letters come apart only when they are enlarged. A larger image is left alone. */
const ENLARGED = { least: 1.5, most: 2, pixels: 6_000_000 };
/** In font sizes. No stroke of an unread letter is this long, and no cell is lower. */
const SHORTEST_RULE = 1.2;
const TEXT_FRINGE = 3;
const SURE = 0.87;
/** In heights of its words. A phrase that is higher still has taken in something that is no letter. */
const TALLEST = 1.8;

function without(image: GrayImage, areas: Area[]): GrayImage {
  const rest = { ...image, pixels: Buffer.from(image.pixels) };
  for (const area of areas) paintOver(rest, widen(area, TEXT_FRINGE, rest));
  return rest;
}

function moveLine(line: ReadLine, from: Frame, to: Frame): ReadLine {
  return { ...moveArea(line, from, to), words: line.words.map((word) => moveArea(word, from, to)) };
}

/** What the reading as print is sure of, in this one's frame. */
function surePhrases({ lines, frame: from }: ReadPage, frame: Frame): ReadLine[] {
  return lines
    .filter(
      (line) =>
        confidenceOf(line.words) >= SURE &&
        line.words.some(({ text }) => /\p{L}{3}|\p{N}/u.test(text)) &&
        heightOf(line) < TALLEST * median(line.words.map(heightOf)) &&
        !line.rotation,
    )
    .map((line) => moveLine(line, from, frame));
}

/**
 * Reads a screenshot or a slide line by line. Tesseract's own layout has one threshold for all of
 * an image, so it loses text that is light, coloured, in a box, or far from other text.
 */
export async function readByLines(
  engine: Engine,
  given: GrayImage,
  printed: PrintedPage | undefined,
  options: OcrLanguages,
): Promise<{ page: ReadPage; image: GrayImage; edges: Area[] }> {
  const zoom = Math.min(ENLARGED.most, Math.sqrt(ENLARGED.pixels / given.pixels.length));
  const image = zoom > ENLARGED.least ? await resize(given, zoom) : given;
  const { width, height } = image;
  const frame = { width, height, turn: 0, zoom: width / given.width };
  const checkBoxes = printed?.checkBoxes.map((box) => moveArea(box, printed.frame, frame)) ?? [];
  const ticks = printed?.ticks.map((tick) => moveLine(tick, printed.frame, frame)) ?? [];
  const text = without(image, [...checkBoxes, ...ticks]);
  const candidates = findLayers(text).flatMap(findLines);
  const read = await readLines(engine, candidates, printed ? surePhrases(printed, frame) : []);
  const signed = await restoreSigns(
    engine,
    text,
    read.map(({ words }) => words),
    options,
  );
  const lines = restoreCurrencies(
    engine,
    text,
    read.map((line, index) => ({ ...line, words: signed[index] ?? [] })),
  );
  const edges = findRules(without(text, lines), SHORTEST_RULE * bodySize(lines));
  const page = {
    frame,
    lines: [...lines.flatMap(toCells), ...ticks],
    rules: rulesOfTables(edges, bodySize(lines)),
    checkBoxes,
    drawings: [],
    confidence: confidenceOf(lines.flatMap(({ words }) => words)),
    languages: printed?.languages ?? engine.languages,
  };
  return { page, image, edges };
}
