import { AttacheError } from "@attache/protocol/core";
import { detectFormat } from "../detect/detect-format.ts";
import { blameFile } from "../file-errors.ts";
import { openImage } from "../formats/image/decode-image.ts";
import { unwrap } from "../formats/wrapped/unwrap.ts";
import type { ParseOptions } from "../reading.ts";
import { drawPage, measurePage } from "./draw-page.ts";

/** A letter page at about 160 dots an inch, which keeps small print legible on a screen. */
const LONGEST_SIDE = 1800;

async function drawPdfPage(bytes: Buffer, number: number): Promise<Buffer> {
  const { width, height } = await measurePage({ bytes }, number).catch((cause) => {
    if (!bytes.includes("/Encrypt")) throw cause;
    const message = "The file is encrypted and its password is not kept, so no page can be drawn.";
    throw new AttacheError("encrypted", message, { cause });
  });
  return drawPage({ bytes }, { number }, LONGEST_SIDE / Math.max(width, height, 1));
}

/** A JPEG of one page of a PDF or an image, as a viewer shows it. */
export async function drawForViewing(
  file: Buffer,
  number: number,
  options: ParseOptions,
): Promise<Buffer> {
  const { bytes, format } = await unwrap(
    file,
    await detectFormat(file, "", options.limits),
    options,
  );
  return blameFile(format, async () => {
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
