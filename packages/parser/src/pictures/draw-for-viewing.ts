import { detectFormat } from "../detect/detect-format.ts";
import { blameFile } from "../file-errors.ts";
import { openImage } from "../formats/image/decode-image.ts";
import { isWrapper, WRAPPERS } from "../formats/wrapped/wrappers.ts";
import type { ParseOptions } from "../reading.ts";
import { drawPage, measurePage } from "./draw-page.ts";

/** A letter page at about 160 dots an inch, which keeps small print legible on a screen. */
const LONGEST_SIDE = 1800;

async function drawPdfPage(bytes: Buffer, number: number): Promise<Buffer> {
  const { width, height } = await measurePage({ bytes }, number);
  return drawPage({ bytes }, { number }, LONGEST_SIDE / Math.max(width, height, 1));
}

/** A JPEG of one page of a PDF or an image, as a viewer shows it. */
export async function drawForViewing(
  bytes: Buffer,
  number: number,
  options: ParseOptions,
): Promise<Buffer> {
  const format = await detectFormat(bytes, "", options.limits);
  return blameFile(format, async () => {
    if (isWrapper(format)) {
      const inner = await (await WRAPPERS[format]())(bytes, options, format);
      return drawForViewing(inner.bytes, number, options);
    }
    const image =
      format === "pdf" ? openImage(await drawPdfPage(bytes, number), 1) : openImage(bytes, number);
    return image
      .autoOrient()
      .flatten({ background: "white" })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .jpeg({ quality: 85 })
      .toBuffer();
  });
}
