import type { AttachedPicture } from "@attache/protocol/core";
import { signatureOf } from "../detect/signature.ts";
import { openImage } from "../formats/image/decode-image.ts";

/** About a letter page at 93 dots an inch: legible, at some 1,100 tokens. */
const MOST_PIXELS = 800_000;
/** Providers scale a longer side down themselves. */
const LONGEST_SIDE = 1568;
/** A PNG that is larger is a photograph, which JPEG holds in a fraction of that. */
const LARGEST_PNG_BYTES = 300_000;
/** Colour at full resolution, or thin coloured lines and labels would smear. */
const JPEG = { quality: 75, chromaSubsampling: "4:4:4" };

/** The scale at which something of this size fills an attached picture. */
export function attachedScale(width: number, height: number): number {
  const byArea = Math.sqrt(MOST_PIXELS / (width * height));
  return Math.min(byArea, LONGEST_SIDE / Math.max(width, height));
}

/** An image as every target takes it: upright, on white, small, and without its metadata. */
export async function encodePicture(bytes: Buffer): Promise<AttachedPicture> {
  const source = openImage(bytes, 1);
  const { width, height } = (await source.metadata()).autoOrient;
  const scale = Math.min(1, attachedScale(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const image = source
    .autoOrient()
    .flatten({ background: "white" })
    .resize({ ...size, fit: "fill" });
  const png = signatureOf(bytes) === "jpg" ? undefined : await image.clone().png().toBuffer();
  const isPng = png !== undefined && png.length <= LARGEST_PNG_BYTES;
  const encoded = isPng ? png : await image.jpeg(JPEG).toBuffer();
  const mediaType = isPng ? "image/png" : "image/jpeg";
  return { mediaType, ...size, base64: encoded.toString("base64") };
}

/** A page that was drawn at its `attachedScale`. */
export async function encodePage(png: Buffer): Promise<AttachedPicture> {
  const jpeg = openImage(png, 1).flatten({ background: "white" }).jpeg(JPEG);
  const { data, info } = await jpeg.toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  return { mediaType: "image/jpeg", width, height, base64: data.toString("base64") };
}
