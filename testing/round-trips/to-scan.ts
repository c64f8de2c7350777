import sharp from "sharp";
import { countPages } from "../../packages/parser/src/formats/pdf/decode/decode-pages.ts";
import { drawPage } from "../../packages/parser/src/pictures/draw-page.ts";
import { drawPdf, type Pen } from "../documents/pdf.ts";
import { Prose } from "../documents/prose.ts";
import { readerInput } from "../reader-input.ts";
import { PAGE } from "./known-document.ts";

const STEEPEST_DEGREES = 1;

/** The PDF as an office scanner gives it: grey, a little crooked and soft, in JPEG. */
export async function toScan(bytes: Buffer, seed: number): Promise<Buffer> {
  const prose = new Prose(seed);
  const scale = prose.pick([200, 300]) / 72;
  const pages: ((pen: Pen) => unknown)[] = [];
  for (let number = 1; number <= (await countPages(readerInput(bytes, "pdf"))); number++) {
    const image = await sharp(await drawPage({ bytes }, { number }, scale))
      .rotate(STEEPEST_DEGREES * (2 * prose.random() - 1), { background: "white" })
      .greyscale()
      .blur(0.5)
      .jpeg({ quality: 70 })
      .toBuffer();
    pages.push((pen) => pen.image(image, 0, 0, { fit: [PAGE.width, PAGE.height] }));
  }
  return drawPdf(pages, { size: [PAGE.width, PAGE.height] });
}
