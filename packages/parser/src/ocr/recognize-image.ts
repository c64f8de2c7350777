import type { GrayImage } from "../formats/image/gray-image.ts";
import { isDensePrint, isPicture } from "../formats/image/survey-page.ts";
import { findFrames } from "../layout/tables/find-frames.ts";
import { joinRules } from "../layout/tables/join-rules.ts";
import type { Block } from "../model/blocks.ts";
import { chooseLanguage, readsAsNonsense } from "./choose-language.ts";
import { loadEngine } from "./engine.ts";
import { findTurn } from "./find-turn.ts";
import { ENGLISH, type OcrLanguages } from "./languages.ts";
import { type LaidOutScan, layOutScan, type ScanSetting } from "./lay-out-scan.ts";
import { readByLines } from "./lines/read-by-lines.ts";
import { showsMore } from "./lines/shows-more.ts";
import { type PreparedPage, turnPage } from "./prepare-page.ts";
import { completePrint, type PrintedPage, readAsPrint } from "./print/read-as-print.ts";
import { charactersIn, type ReadPage, TRUSTED, type Word } from "./recognized.ts";
import type { ScanResult } from "./scan.ts";

const SURE_WORD = 0.8;
/** What lies more askew than this, in degrees, was on a scanner or before a camera. */
const MOST_SKEW_OF_SCREEN = 0.55;
const MOST_INK_OF_SHEET = 0.1;
/** The sure text that a reading by lines must have, for each character of the first reading's. */
const LEAST_YIELD = { ofText: 1.02, ofMore: 0.9 };

/** What was made of an image. */
export type Recognition = LaidOutScan &
  Omit<ScanResult, "status" | "markdown" | "blocks" | "tokens">;

const hasTable = (blocks: Block[]): boolean => blocks.some(({ kind }) => kind === "table");

/** Unlike a word, a number that was misread looks as good as any. */
const isUnsureNumber = ({ text, confidence }: Word): boolean =>
  confidence < TRUSTED && /^\P{L}*\d\P{L}*$/u.test(text);

function hasGrid({ rules }: ReadPage): boolean {
  const frames = findFrames(joinRules(rules.filter(({ isShade }) => !isShade)));
  return frames.some((frame) => frame.level.length > 2 && frame.upright.length > 2);
}

function sureCharacters(page: ReadPage | undefined): number {
  const words = page?.lines.flatMap((line) => line.words) ?? [];
  return charactersIn(words.filter(({ confidence }) => confidence >= SURE_WORD));
}

/** A light page that is taller than wide is a sheet. A wider one may be a slide, unless it is plain. */
function isPaper({ image, survey }: PreparedPage, printed: PrintedPage): boolean {
  const isDense = isDensePrint(survey);
  if (image.height > image.width) return isDense || survey.inkShare < MOST_INK_OF_SHEET;
  const { lines, rules, checkBoxes, drawings } = printed;
  if (drawings.length > 0 || rules.some(({ isShade }) => isShade)) return false;
  return isDense || !showsMore(image, [...lines, ...rules, ...checkBoxes]);
}

/**
 * Reads an image as print. Unless it proves to be paper, it is then read line by line as well, which
 * finds the light, coloured and scattered text of a slide, and the tables of a screenshot.
 */
export async function recognizeImage(
  image: GrayImage,
  page: PreparedPage,
  setting: ScanSetting,
  options: OcrLanguages,
): Promise<Recognition> {
  const isNamed = options.ocrLanguages.length > 0;
  const first = await loadEngine(isNamed ? options : { ...options, ocrLanguages: [ENGLISH] });
  const { degrees, lead, sample } = await findTurn(first, page);
  const engine = isNamed || !sample ? first : await chooseLanguage(first, sample, options);
  const upright = await turnPage(page, degrees);
  // Tesseract can spend minutes on the grain of a photograph.
  const printed =
    lead === 0 && isPicture(page.survey) ? undefined : await readAsPrint(engine, upright, options);
  const recognitionOf = (read: ReadPage, isPicture: boolean): Recognition => {
    const { confidence, languages, lines } = read;
    const words = lines.flatMap((line) => line.words);
    const laidOut = readsAsNonsense(words)
      ? { blocks: [] }
      : layOutScan(read, { ...setting, isPicture: setting.isPicture || isPicture });
    const hasUnsureSigns = words.some((word) => word.hasUnsureSign);
    return { ...laidOut, confidence, languages, hasUnsureSigns };
  };

  const isTurned = Math.abs(upright.frame.turn) > MOST_SKEW_OF_SCREEN;
  if (printed && printed.confidence >= TRUSTED && (isTurned || isPaper(upright, printed))) {
    const read = await completePrint(engine, printed);
    const hasUnreadInk = read.drawings.length > 0;
    const hasUnsureNumbers = read.lines.some(({ words }) => words.some(isUnsureNumber));
    return { ...recognitionOf(read, false), hasUnreadInk, hasUnsureNumbers };
  }

  // A grid's short cells are worth the second look, wherever it stands.
  const completed =
    printed && printed.confidence >= SURE_WORD && hasGrid(printed)
      ? await completePrint(engine, printed)
      : undefined;
  const byLines = await readByLines(
    engine,
    image,
    isTurned ? undefined : (completed ?? printed),
    options,
  );
  const scattered = recognitionOf(byLines.page, true);
  const isTabular = hasTable(scattered.blocks);
  const { lines, checkBoxes } = byLines.page;
  const more = showsMore(byLines.image, [
    ...lines,
    ...checkBoxes,
    ...(isTabular ? byLines.edges : []),
  ]);
  const findsMore = more || (isTabular && !completed);
  const least = LEAST_YIELD[findsMore ? "ofMore" : "ofText"] * sureCharacters(completed ?? printed);
  if (!printed || sureCharacters(byLines.page) > least) return { ...scattered, showsMore: more };
  return {
    ...recognitionOf(completed ?? (await completePrint(engine, printed)), more),
    showsMore: more,
  };
}
