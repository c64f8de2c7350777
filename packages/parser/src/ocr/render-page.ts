import { LiteParse } from "@llamaindex/liteparse";
import { decodeImage, fittingScale } from "../formats/image/decode-image.ts";
import type { GrayImage } from "../formats/image/gray-image.ts";

const POINTS_PER_INCH = 72;
const DPI = 200;
/** A larger page is usually a picture that was given one point a pixel. */
const MOST_PIXELS_AT_FIRST = 9_000_000;

/** Draws one page of a PDF, at a resolution that suits ordinary print, times `zoom`. */
export async function renderPage(
  { bytes, password }: { bytes: Buffer; password?: string },
  page: number,
  zoom: number,
): Promise<GrayImage> {
  const config = { ocrEnabled: false, quiet: true, password };
  const { pages } = await new LiteParse({ ...config, targetPages: String(page) }).parse(bytes);
  const { width = 0, height = 0 } = pages[0] ?? {};
  const scale = Math.min(DPI / POINTS_PER_INCH, Math.sqrt(MOST_PIXELS_AT_FIRST / (width * height)));
  const dpi = POINTS_PER_INCH * fittingScale(width, height, scale * zoom);
  const [screenshot] = await new LiteParse({ ...config, dpi }).screenshot(bytes, [page]);
  if (!screenshot) throw new RangeError("The PDF has no such page.");
  return decodeImage(screenshot.imageBuffer, 1);
}
