import sharp, { type Sharp } from "sharp";
import type { GrayImage } from "./gray-image.ts";

/** Beyond this, about A3 at 300 dpi, OCR gets slower without reading any better. */
const MOST_PIXELS = 17_000_000;
/** Tesseract's coordinates have 16 bits. */
const LONGEST_SIDE = 30_000;

// The pool already uses every core, and a cache would keep users' images in memory.
sharp.concurrency(1);
sharp.cache(false);

/** Opens one page of an image, counted from 1. Callers check its size against the limit. */
export function openImage(bytes: Buffer, page: number): Sharp {
  return sharp(bytes, { page: page - 1, limitInputPixels: false, failOn: "error" });
}

/** Decodes a page as a viewer shows it: turned as its tags say, on white where transparent. */
export async function decodeImage(bytes: Buffer, page: number, zoom = 1): Promise<GrayImage> {
  const image = openImage(bytes, page);
  const { width, height } = (await image.metadata()).autoOrient;
  const scale = fittingScale(width, height, zoom);
  image.autoOrient().flatten({ background: "white" });
  return toGray(scale === 1 ? image : image.resize(Math.ceil(width * scale)));
}

/** Turns an image clockwise. */
export async function rotate(image: GrayImage, degrees: number): Promise<GrayImage> {
  if (degrees === 0) return image;
  const raw = { width: image.width, height: image.height, channels: 1 } as const;
  return toGray(sharp(image.pixels, { raw }).rotate(degrees, { background: "white" }));
}

export function resize(
  { width, height, pixels }: GrayImage,
  across: number,
  down: number = across,
): Promise<GrayImage> {
  const size = { width: Math.ceil(width * across), height: Math.ceil(height * down) };
  const image = sharp(pixels, { raw: { width, height, channels: 1 } });
  return toGray(image.resize({ ...size, fit: "fill" }));
}

/** The `wanted` scale, or the largest at which OCR can still take the image. */
export function fittingScale(width: number, height: number, wanted: number): number {
  const byArea = Math.sqrt(MOST_PIXELS / (width * height));
  return Math.min(wanted, byArea, LONGEST_SIDE / Math.max(width, height));
}

async function toGray(image: Sharp): Promise<GrayImage> {
  const { data, info } = await image.grayscale().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}
