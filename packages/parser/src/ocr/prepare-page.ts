import { rotate } from "../formats/image/decode-image.ts";
import type { GrayImage } from "../formats/image/gray-image.ts";
import { isPicture, type Survey, skewOf, surveyPage } from "../formats/image/survey-page.ts";
import { whitenPaper } from "../formats/image/whiten-paper.ts";
import type { Frame } from "./frame.ts";

/** In pixels: smaller letters, as in screenshots and footnotes, are read better enlarged. */
const SMALL_LETTER = 12;
const GOOD_LETTER = 18;
const MOST_ZOOM = 3;
/** Less than this harms nothing, while turning an image blurs it. */
const LEAST_SKEW_DEGREES = 0.15;

export interface PreparedPage {
  image: GrayImage;
  survey: Survey;
  frame: Frame;
}

/** Draws a page as OCR reads it best: on white, large enough, with its lines along an edge. */
export async function preparePage(
  image: GrayImage,
  draw: (zoom: number) => Promise<GrayImage>,
): Promise<PreparedPage> {
  let page = surveyed(whitenPaper(image), 0, 1);
  const { letterSize } = page.survey;
  if (letterSize > 0 && letterSize < SMALL_LETTER && !isPicture(page.survey)) {
    const larger = await draw(Math.min(MOST_ZOOM, GOOD_LETTER / letterSize));
    page = surveyed(whitenPaper(larger), 0, larger.width / image.width);
  }
  const skew = skewOf(page.survey);
  return Math.abs(skew) < LEAST_SKEW_DEGREES ? page : turnPage(page, -skew);
}

/** Turns a page clockwise. */
export async function turnPage(page: PreparedPage, degrees: number): Promise<PreparedPage> {
  const { turn, zoom } = page.frame;
  return degrees === 0 ? page : surveyed(await rotate(page.image, degrees), turn - degrees, zoom);
}

function surveyed(image: GrayImage, turn: number, zoom: number): PreparedPage {
  const { width, height } = image;
  return { image, survey: surveyPage(image), frame: { width, height, turn, zoom } };
}
