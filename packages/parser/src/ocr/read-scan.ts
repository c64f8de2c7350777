import { AttacheError, type Limits } from "@attache/protocol/core";
import type { Survey } from "../formats/image/survey-page.ts";
import type { ParseOptions } from "../reading.ts";
import { drawScan } from "./draw-scan.ts";
import { hasCrashed } from "./engine.ts";
import { writeScan } from "./finish-scans.ts";
import { preparePage } from "./prepare-page.ts";
import { readTypedText } from "./read-typed-text.ts";
import { type Recognition, recognizeImage } from "./recognize-image.ts";
import { ILLEGIBLE, TRUSTED } from "./recognized.ts";
import { type Scan, type ScanResult, unread } from "./scan.ts";

const LEAST_CHARACTERS_OF_DOUBTFUL_PAGE = 20;
/** Dust, punch holes and the shadow of an edge stay below these. */
const BLANK = { letters: 6, inkShare: 0.03 };

/** Reads one page of a PDF or an image, or one picture, in this process. */
export async function readScan(
  bytes: Buffer,
  scan: Pick<Scan, "page" | "picture">,
  options: ParseOptions,
): Promise<ScanResult> {
  const file = { bytes, password: options.password };
  const draw = (zoom: number) => drawScan(file, scan, zoom);
  const image = await draw(1).catch(() => undefined);
  const page = image && (await preparePage(image, draw).catch(() => undefined));
  if (!page) return unread("damaged");
  if (page.survey.marks.length === 0) return unread("blank");
  const drawn = { width: image.width, height: image.height, turn: 0, zoom: 1 };
  const isPicture = scan.picture !== undefined;
  // To force OCR is to distrust the text layer.
  const typed =
    isPicture || options.ocr === "force"
      ? undefined
      : await readTypedText(file, scan.page, drawn).catch(() => undefined);
  try {
    const recognition = await recognizeImage(image, page, { drawn, typed, isPicture }, options);
    return toResult(recognition, page.survey, options.limits);
  } catch (error) {
    if (hasCrashed() && !(error instanceof AttacheError)) return unread("crashed");
    throw error;
  }
}

function charactersOf(markdown: string): number {
  return markdown.replaceAll(ILLEGIBLE, "").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
}

function toResult(recognition: Recognition, survey: Survey, limits: Limits): ScanResult {
  const { markdown, blocks } = writeScan(recognition.blocks, limits);
  const confidence = Math.round(100 * recognition.confidence) / 100;
  if (charactersOf(markdown) < (confidence >= TRUSTED ? 1 : LEAST_CHARACTERS_OF_DOUBTFUL_PAGE)) {
    const isBlank = survey.letters.length < BLANK.letters && survey.inkShare < BLANK.inkShare;
    return isBlank ? unread("blank") : unread("illegible", confidence);
  }
  const partial = markdown.includes(ILLEGIBLE);
  return { ...recognition, status: "read", markdown, blocks, confidence, partial };
}
