import type { GrayImage } from "../formats/image/gray-image.ts";
import { count } from "../layout/sequences.ts";
import type { Engine } from "./engine.ts";
import { readByLines } from "./lines/read-by-lines.ts";
import type { PreparedPage } from "./prepare-page.ts";
import { readAsPrint } from "./read-as-print.ts";
import { charactersIn, confidenceOf, type Recognition, TRUSTED } from "./recognized.ts";
import { isDensePrint } from "./survey-page.ts";

const SURE_WORD = 0.8;
/** What lies more askew than this, in degrees, was on a scanner or before a camera. */
const MOST_SKEW_OF_SCREEN = 0.55;
/** Where this share of the words are numbers, there is a table or a chart. */
const MANY_NUMBERS = 0.25;
/** The sure text that a reading by lines must have, for each character of the first reading's. */
const LEAST_YIELD = { ofText: 1.02, ofMore: 0.9 };

const hasTable = ({ blocks }: Recognition): boolean => blocks.some(({ kind }) => kind === "table");

function sureCharacters({ words }: Recognition): number {
  return charactersIn(words.filter(({ confidence }) => confidence >= SURE_WORD));
}

function missesTable(reading: Recognition): boolean {
  const numbers = count(reading.words, ({ text }) => /\d/.test(text));
  return !hasTable(reading) && numbers > MANY_NUMBERS * reading.words.length;
}

/**
 * Reads an image as print. Unless it proves to be paper, it is then read line by line as well, which
 * finds the light, coloured and scattered text of a slide, and the tables of a screenshot.
 */
export async function recognizeImage(
  engine: Engine,
  image: GrayImage,
  page: PreparedPage & { skew: number },
): Promise<Recognition> {
  const { turn, lines, ...printed } = await readAsPrint(engine, page);
  const isTurned = turn !== 0 || Math.abs(page.skew) > MOST_SKEW_OF_SCREEN;
  const isPaper = isTurned || (isDensePrint(page.survey) && !missesTable(printed));
  if (isPaper && confidenceOf(printed.words) >= TRUSTED) return printed;

  const inPlace = turn === 0 && page.skew === 0 ? lines : [];
  const byLines = await readByLines(engine, image, { lines: inPlace, width: page.image.width });
  const { showsMore } = byLines;
  const findsMore = showsMore || hasTable(byLines);
  const least = LEAST_YIELD[findsMore ? "ofMore" : "ofText"] * sureCharacters(printed);
  return sureCharacters(byLines) > least ? byLines : { ...printed, showsMore };
}
