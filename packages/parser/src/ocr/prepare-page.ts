import { rotate } from "../formats/image/decode-image.ts";
import type { GrayImage } from "../formats/image/gray-image.ts";
import { whitenPaper } from "../formats/image/whiten-paper.ts";
import { isPicture, type Survey, skewOf, surveyPage } from "./survey-page.ts";

/** In pixels: smaller letters, as in screenshots and footnotes, are read better enlarged. */
const SMALL_LETTER = 12;
const GOOD_LETTER = 18;
const MOST_ZOOM = 3;
/** Less than this harms nothing, while turning an image blurs it. */
const LEAST_SKEW_DEGREES = 0.15;

export interface PreparedPage {
  image: GrayImage;
  survey: Survey;
}

/** Draws a page as OCR reads it best: on white, large enough, with its lines along an edge. */
export async function preparePage(
  image: GrayImage,
  draw: (zoom: number) => Promise<GrayImage>,
): Promise<PreparedPage & { skew: number }> {
  let page = surveyed(whitenPaper(image));
  const { letterSize } = page.survey;
  if (letterSize > 0 && letterSize < SMALL_LETTER && !isPicture(page.survey)) {
    page = surveyed(whitenPaper(await draw(Math.min(MOST_ZOOM, GOOD_LETTER / letterSize))));
  }
  const skew = skewOf(page.survey);
  if (Math.abs(skew) < LEAST_SKEW_DEGREES) return { ...page, skew: 0 };
  return { ...(await turnPage(page, -skew)), skew };
}

export async function turnPage(page: PreparedPage, degrees: number): Promise<PreparedPage> {
  return degrees === 0 ? page : surveyed(await rotate(page.image, degrees));
}

function surveyed(image: GrayImage): PreparedPage {
  return { image, survey: surveyPage(image) };
}
