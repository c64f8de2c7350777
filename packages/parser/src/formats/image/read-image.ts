import { AttacheError, tooLarge } from "@attache/protocol/core";
import { damaged } from "../../detect/file-errors.ts";
import type { Reader } from "../../reading.ts";
import { openImage } from "./decode-image.ts";

const PNG_END = "IEND";
const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** Checks an image from its headers alone, and leaves its pages to OCR. */
export const readImage: Reader = async ({ bytes, format, limits, ocr }) => {
  if (ocr === "off") {
    throw new AttacheError(
      "no_text",
      'The file is an image, whose text only OCR can read, and `ocr` is "off". Set it to "auto", or send the image as an `image_url` part.',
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
    sections: pages.map((number) => ({ kind: "page", number, markdown: "" })),
    warnings: [],
    scannedPages: pages,
  };
};

function isCutShort(bytes: Buffer, format: string): boolean {
  if (format === "png") return bytes.lastIndexOf(PNG_END) === -1;
  return format === "jpg" && !bytes.includes(JPEG_END, Math.max(0, bytes.indexOf(JPEG_SCAN)));
}
