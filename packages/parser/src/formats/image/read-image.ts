import { AttacheError, tooLarge } from "@attache/protocol/core";
import { damaged } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { openImage } from "./decode-image.ts";

const PNG_END = "IEND";
const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** Checks an image from its headers alone, and leaves its pages to OCR. */
export const readImage: Reader = async ({ bytes, format, limits, ocr, pictures }) => {
  const isAttached = pictures === "attach";
  const isRead = ocr !== "off" || pictures === "ocr";
  if (!isRead && !isAttached) {
    throw new AttacheError(
      "no_text",
      'The file is an image, whose text only OCR can read, and `ocr` is "off". Set it to "auto", or `pictures` to "attach".',
    );
  }
  const first = await openImage(bytes, 1).metadata();
  const count = format === "tiff" ? (first.pages ?? 1) : 1;
  if (count > limits.pages) throw tooLarge("The image", "pages", limits);
  const pages = Array.from({ length: count }, (_, index) => index + 1);
  for (const page of pages) {
    const { width, height } = page === 1 ? first : await openImage(bytes, page).metadata();
    if (width * height > limits.imagePixels) throw tooLarge("The image", "imagePixels", limits);
  }
  if (isCutShort(bytes, format)) throw damaged(format.toUpperCase());
  return {
    format,
    parts: pages.map((number) => {
      const load = () => (number === 1 ? bytes : openImage(bytes, number).png().toBuffer());
      return { kind: "page", number, blocks: isAttached ? [{ kind: "picture", load }] : [] };
    }),
    warnings: [],
    scannedPages: isRead ? pages : [],
  };
};

function isCutShort(bytes: Buffer, format: string): boolean {
  if (format === "png") return bytes.lastIndexOf(PNG_END) === -1;
  return format === "jpg" && !bytes.includes(JPEG_END, Math.max(0, bytes.indexOf(JPEG_SCAN)));
}
