import { writeContent } from "../model/write-content.ts";
import type { ParseOptions } from "../reading.ts";
import { drawScan } from "./draw-scan.ts";
import { type Engine, loadEngine } from "./engine.ts";
import { findTurn } from "./find-turn.ts";
import { type PreparedPage, preparePage, turnPage } from "./prepare-page.ts";
import { readRegions, wordsOf } from "./read-regions.ts";
import { confidenceOf } from "./recognized.ts";
import { type Scan, type ScanResult, unread } from "./scan.ts";
import { isPicture } from "./survey-page.ts";
import { ILLEGIBLE, toBlocks } from "./to-blocks.ts";

const TRUSTED_PAGE = 0.7;
/** On a page that is mostly guesswork, a line needs far more to be believed. */
const LEAST_LINE_CONFIDENCE = { trusted: 0.45, doubtful: 0.85 };
const LEAST_CHARACTERS_OF_DOUBTFUL_PAGE = 20;
/** Dust, punch holes and the shadow of an edge stay below these. */
const BLANK = { letters: 6, inkShare: 0.03 };

/** Reads one page of a PDF or an image by OCR, in this process. Its tokens are left at 0. */
export async function readScan(
  bytes: Buffer,
  scan: Pick<Scan, "page" | "picture">,
  options: ParseOptions,
): Promise<ScanResult> {
  const engine = await loadEngine(options);
  const prepared = await preparePage((zoom) =>
    drawScan({ bytes, password: options.password }, scan, zoom),
  ).catch(() => undefined);
  if (!prepared) return unread("damaged");
  if (prepared.survey.marks.length === 0) return unread("blank");
  try {
    return await recognizePage(engine, prepared, options);
  } catch (error) {
    if (engine.broken) return unread("crashed");
    throw error;
  }
}

async function recognizePage(
  engine: Engine,
  prepared: PreparedPage,
  { limits }: ParseOptions,
): Promise<ScanResult> {
  const turn = await findTurn(engine, prepared);
  // Tesseract can spend minutes on the grain of a photograph.
  if (turn.lead === 0 && isPicture(prepared.survey)) return unread("illegible");
  const regions = readRegions(engine, await turnPage(prepared, turn.degrees));
  const confidence = Math.round(100 * confidenceOf(regions.flatMap(wordsOf))) / 100;
  const isTrusted = confidence >= TRUSTED_PAGE;
  const found = toBlocks(regions, LEAST_LINE_CONFIDENCE[isTrusted ? "trusted" : "doubtful"]);
  const { markdown = "", blocks } =
    writeContent({ format: "ocr", parts: [{ kind: "body", blocks: found }], warnings: [] }, limits)
      .sections[0] ?? {};
  const legible = markdown.replaceAll(ILLEGIBLE, "").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  if (legible < (isTrusted ? 1 : LEAST_CHARACTERS_OF_DOUBTFUL_PAGE)) {
    return isNearlyBlank(prepared) ? unread("blank") : unread("illegible", confidence);
  }
  const partial = markdown.includes(ILLEGIBLE);
  return { status: "read", markdown, blocks, confidence, tokens: 0, ...(partial && { partial }) };
}

function isNearlyBlank({ survey }: PreparedPage): boolean {
  return survey.letters.length < BLANK.letters && survey.inkShare < BLANK.inkShare;
}
