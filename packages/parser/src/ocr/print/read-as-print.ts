import { type Area, overlap } from "../../formats/image/area.ts";
import { resize } from "../../formats/image/decode-image.ts";
import type { GrayImage } from "../../formats/image/gray-image.ts";
import { heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import { restoreCurrencies } from "../currency/restore-currencies.ts";
import type { Engine } from "../engine.ts";
import type { OcrLanguages } from "../languages.ts";
import type { PreparedPage } from "../prepare-page.ts";
import {
  charactersIn,
  confidenceOf,
  type Paragraph,
  type ReadLine,
  type ReadPage,
  TRUSTED,
} from "../recognized.ts";
import { restoreSigns } from "../restore-signs.ts";
import { type BarePage, isGlyph, toBarePage } from "./bare-page.ts";
import { joinNumbers } from "./join-numbers.ts";
import { markBold } from "./mark-bold.ts";
import { readMissedText } from "./read-missed-text.ts";
import { readOtherLanguage } from "./read-other-language.ts";
import { restoreDashes } from "./restore-dashes.ts";
import { toPhrases } from "./to-phrases.ts";

/** On a page that is mostly guesswork, a line needs far more to be believed. */
const LEAST_CONFIDENCE = { trusted: 0.45, doubtful: 0.85, ofSigns: 0.8 };
/** In letters. */
const SPECK = 0.7;
/** The share of a page at its edges in which a scanner leaves shadows. */
const EDGE = 0.01;
/**
 * These models look at a line a third more finely than the others do, and take that much longer.
 * They read letters that are narrowed to this share just as well.
 */
const SLOW = { languages: ["ces", "deu", "hun", "ind", "nor", "swe"], width: 0.8 };

export type PrintedPage = ReadPage & BarePage;

function isAtEdge({ left, top, right, bottom }: Area, { width, height }: GrayImage): boolean {
  return Math.min(left / width, top / height, 1 - right / width, 1 - bottom / height) < EDGE;
}

/** The marks that are too large for letters, and are no title. */
function drawingsOf({ marks, letterSize, image }: BarePage, lines: ReadLine[]): Area[] {
  const sure = lines.filter(({ words }) => confidenceOf(words) >= TRUSTED);
  return marks.filter(
    (mark) =>
      !isGlyph(mark, letterSize) &&
      !isAtEdge(mark, image) &&
      !sure.some((line) => holdsCentre(line, mark) && widthOf(mark) <= widthOf(line)),
  );
}

const confidenceIn = (lines: ReadLine[]): number =>
  confidenceOf(lines.flatMap(({ words }) => words));

async function readParagraphs(engine: Engine, image: GrayImage): Promise<Paragraph[]> {
  const isSlow = engine.languages.every((language) => SLOW.languages.includes(language));
  const given = isSlow ? await resize(image, SLOW.width, 1) : image;
  const paragraphs = engine.recognize(given, "page");
  for (const word of paragraphs.flat(2)) {
    word.left = Math.floor((word.left * image.width) / given.width);
    word.right = Math.ceil((word.right * image.width) / given.width);
  }
  // Layout analysis finds no column in a page that has only a word or two.
  return paragraphs.length > 0 ? paragraphs : engine.recognize(image, "block");
}

/** Reads an upright page at one go, by Tesseract's own analysis of where its lines are. */
export async function readAsPrint(
  engine: Engine,
  page: PreparedPage,
  options: OcrLanguages,
): Promise<PrintedPage> {
  const bare = toBarePage(engine, page);
  const { image } = bare;
  const paragraphs = await readParagraphs(engine, image);
  const { lines: read, languages } =
    options.ocrLanguages.length > 0
      ? { lines: paragraphs.flat(), languages: engine.languages }
      : await readOtherLanguage(engine, image, paragraphs, options);
  const signed = await restoreSigns(engine, image, read, options);
  const lines = [...toPhrases(signed, bare), ...bare.ticks];
  const drawings = drawingsOf(bare, lines);
  return {
    ...bare,
    frame: page.frame,
    lines,
    drawings,
    languages,
    confidence: confidenceIn(lines),
  };
}

/** A line that is too doubtful loses its words. Specks and pieces of drawings are dropped. */
function believed(lines: ReadLine[], { drawings, letterSize }: PrintedPage): ReadLine[] {
  const least = LEAST_CONFIDENCE[confidenceIn(lines) >= TRUSTED ? "trusted" : "doubtful"];
  return lines.flatMap((line) => {
    const { words } = line;
    const confidence = confidenceOf(words);
    const has = (pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text));
    const isDrawn =
      !has(/[\p{L}\p{N}]/u) ||
      drawings.some((drawing) => overlap(drawing, line) && !has(/\p{L}{4}/u));
    if (words.length > 0 && isDrawn && confidence < LEAST_CONFIDENCE.ofSigns) return [];
    if (words.length === 0 || confidence >= least) return [line];
    const isSpeck = charactersIn(words) <= 2 && !has(/\d/) && heightOf(line) < SPECK * letterSize;
    return isSpeck ? [] : [{ ...line, words: [] }];
  });
}

/** Checks a reading against the page's ink, and reads again what it lacks or is unsure of. */
export async function completePrint(engine: Engine, page: PrintedPage): Promise<PrintedPage> {
  const read = restoreCurrencies(engine, page.image, await readMissedText(engine, page));
  const lines = restoreDashes({ ...page, lines: joinNumbers(believed(read, page), page.marks) });
  return {
    ...page,
    lines: markBold(lines, page.image, page.inkLevel),
    confidence: confidenceIn(read),
  };
}
