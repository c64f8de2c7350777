import { signatureOf } from "../detect/signature.ts";
import { scaleArea } from "../formats/image/area.ts";
import { decodeImage, fittingScale } from "../formats/image/decode-image.ts";
import { crop, type GrayImage, paintOver, widen } from "../formats/image/gray-image.ts";
import type { Box } from "../layout/box.ts";
import type { PlaceOnPage } from "../model/blocks.ts";
import type { PdfFile } from "../pictures/draw-page.ts";
import type { Scan } from "./scan.ts";

/** Pixels to the point that suit ordinary print: 200 to the inch. */
const PRINT_SCALE = 200 / 72;
/** A larger page is usually a picture that was given one point a pixel. */
const MOST_PIXELS_AT_FIRST = 9_000_000;
/** A span's box is one font size high, and accents and descenders reach past it. */
const TEXT_FRINGE_POINTS = 1.5;

/** What a scan is to read, at its ordinary size times `zoom`. */
export async function drawScan(
  file: PdfFile,
  { page, picture }: Pick<Scan, "page" | "picture">,
  zoom: number,
): Promise<GrayImage> {
  if (picture?.onPage) return drawArea(file, page, picture.onPage, zoom);
  if (picture) return decodeImage(file.bytes, 1, zoom);
  const signature = signatureOf(file.bytes);
  if (signature && signature !== "pdf") return decodeImage(file.bytes, page, zoom);
  const { drawPage, measurePage } = await import("../pictures/draw-page.ts");
  const { width, height } = await measurePage(file, page);
  const scale = scaleFor(width, height, PRINT_SCALE, zoom);
  return decodeImage(await drawPage(file, { number: page }, scale), 1);
}

function scaleFor(width: number, height: number, wanted: number, zoom: number): number {
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS_AT_FIRST / (width * height)));
  return fittingScale(width, height, scale * zoom);
}

/** A picture's own area, without the real text that stands over it. */
async function drawArea(
  file: PdfFile,
  number: number,
  { area, text, pageWidth, pageHeight, turn, density = 0 }: PlaceOnPage,
  zoom: number,
): Promise<GrayImage> {
  const { drawPage } = await import("../pictures/draw-page.ts");
  const scale = scaleFor(pageWidth, pageHeight, Math.max(PRINT_SCALE, density), zoom);
  const page = await decodeImage(await drawPage(file, { number, turn }, scale), 1);
  const inPixels = (box: Box, fringe: number) => widen(scaleArea(box, scale), fringe * scale, page);
  for (const box of text) paintOver(page, inPixels(box, TEXT_FRINGE_POINTS));
  return crop(page, inPixels(area, 0), 0);
}
