import { scaleArea } from "../formats/image/area.ts";
import { decodeImage, fittingScale } from "../formats/image/decode-image.ts";
import { paintOver, widen } from "../formats/image/gray-image.ts";
import { surveyPage } from "../formats/image/survey-page.ts";
import type { Box } from "../layout/box.ts";
import { drawPage, type PdfFile } from "./draw-page.ts";

/** Pixels to the point at which ordinary letters still stand apart. */
const SCALE = 1.5;
/** In points. The words of a scan's own text layer lie only roughly over their pictures. */
const FRINGE = 4;
/** A few lines, which is more than a logo has. */
const FEWEST_LETTERS = 60;
const MOST_INK_OF_PAPER = 0.15;

/** Whether a page, without the text that is `typed` on it, is paper with lines of print. */
export async function showsPrint(
  file: PdfFile,
  page: { number: number; turn: number; width: number; height: number },
  typed: Box[],
): Promise<boolean> {
  const scale = fittingScale(page.width, page.height, SCALE);
  const image = await decodeImage(await drawPage(file, page, scale), 1);
  for (const box of typed) paintOver(image, widen(scaleArea(box, scale), FRINGE * scale, image));
  const { letters, marks, inkShare } = surveyPage(image);
  // The specks of a photograph have no neighbours of their own size.
  const isPrint = letters.length >= Math.max(FEWEST_LETTERS, Math.min(marks.length, 1000) / 2);
  return isPrint && inkShare < MOST_INK_OF_PAPER;
}
