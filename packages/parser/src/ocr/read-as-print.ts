import type { Engine } from "./engine.ts";
import { findTurn } from "./find-turn.ts";
import { type PreparedPage, turnPage } from "./prepare-page.ts";
import { readRegions, wordsOf } from "./read-regions.ts";
import { confidenceOf, type Line, type Recognition, TRUSTED } from "./recognized.ts";
import { isPicture } from "./survey-page.ts";
import { toBlocks } from "./to-blocks.ts";

/** On a page that is mostly guesswork, a line needs far more to be believed. */
const LEAST_LINE_CONFIDENCE = { trusted: 0.45, doubtful: 0.85 };

interface PrintRecognition extends Recognition {
  /** The degrees by which the page was turned to be read. */
  turn: number;
  /** The lines outside its tables. */
  lines: Line[];
}

/** Reads a printed page, whichever way up it lies, by Tesseract's own analysis of its columns. */
export async function readAsPrint(engine: Engine, page: PreparedPage): Promise<PrintRecognition> {
  const turn = await findTurn(engine, page);
  // Tesseract can spend minutes on the grain of a photograph.
  if (turn.lead === 0 && isPicture(page.survey))
    return { blocks: [], words: [], turn: 0, lines: [] };
  const regions = readRegions(engine, await turnPage(page, turn.degrees));
  const words = regions.flatMap(wordsOf);
  const least = LEAST_LINE_CONFIDENCE[confidenceOf(words) >= TRUSTED ? "trusted" : "doubtful"];
  const lines = regions.flatMap((region) => ("lines" in region ? region.lines : []));
  return { blocks: toBlocks(regions, least), words, turn: turn.degrees, lines };
}
