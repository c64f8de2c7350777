import type { Area } from "../../formats/image/area.ts";
import { resize } from "../../formats/image/decode-image.ts";
import { type GrayImage, paintOver, widen } from "../../formats/image/gray-image.ts";
import type { Engine } from "../engine.ts";
import type { Line, Recognition } from "../recognized.ts";
import { findLayers } from "./find-glyphs.ts";
import { findLines } from "./find-lines.ts";
import { findRules } from "./find-rules.ts";
import { bodySize, layOutLines } from "./lay-out-lines.ts";
import { readLines } from "./read-lines.ts";
import { showsMore } from "./shows-more.ts";
import { surePhrases } from "./sure-phrases.ts";

/** A screen's small letters come apart only when they are enlarged. A larger image is left alone. */
const ENLARGED = { least: 1.5, most: 2, pixels: 6_000_000 };
/** In font sizes. No stroke of an unread letter is this long, and no cell is lower. */
const SHORTEST_RULE = 1.2;
const TEXT_FRINGE = 3;

function without(image: GrayImage, areas: Area[]): GrayImage {
  const rest = { ...image, pixels: Buffer.from(image.pixels) };
  for (const area of areas) paintOver(rest, widen(area, TEXT_FRINGE, rest));
  return rest;
}

/**
 * Reads a screenshot or a slide line by line. Tesseract's own layout has one threshold for all of
 * an image, so it loses text that is light, coloured, in a box, or far from other text.
 */
export async function readByLines(
  engine: Engine,
  given: GrayImage,
  earlier: { lines: Line[]; width: number },
): Promise<Recognition> {
  const zoom = Math.min(ENLARGED.most, Math.sqrt(ENLARGED.pixels / given.pixels.length));
  const image = zoom > ENLARGED.least ? await resize(given, zoom) : given;
  const candidates = findLayers(image).flatMap(findLines);
  const known = surePhrases(earlier.lines, image.width / earlier.width);
  const lines = await readLines(engine, candidates, known);
  const rest = without(image, lines);
  const rules = findRules(rest, SHORTEST_RULE * bodySize(lines));
  const blocks = layOutLines(lines, rules, image);
  const hasTable = blocks.some(({ kind }) => kind === "table");
  return {
    blocks,
    words: lines.flatMap((line) => line.words),
    showsMore: showsMore(image, hasTable ? [...lines, ...rules] : lines),
  };
}
