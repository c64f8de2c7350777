import { createHash } from "node:crypto";
import type { Limits } from "@attache/protocol/core";
import { signatureOf } from "../detect/signature.ts";
import { openImage } from "../formats/image/decode-image.ts";
import type { Picture } from "../model/blocks.ts";
import type { PictureLoss } from "./picture-warnings.ts";

export interface LoadedPicture {
  bytes: Buffer;
  /** Equal for equal bytes, whatever a file calls them. */
  digest: string;
}

/** Only these reach the decoder. SVG is a program of sorts, which may name other files. */
function isRaster(bytes: Buffer): boolean {
  return /^(?:png|jpg|tiff|gif|webp)$/.test(signatureOf(bytes) ?? "");
}

async function load(picture: Picture, limits: Limits): Promise<LoadedPicture | PictureLoss> {
  try {
    const data = await picture.load?.();
    const bytes = data && Buffer.from(data.buffer, data.byteOffset, data.length);
    if (!bytes || !isRaster(bytes)) return "missing";
    const { width, height } = await openImage(bytes, 1).metadata();
    if (width * height > limits.imagePixels) return "oversized";
    return { bytes, digest: createHash("sha256").update(bytes).digest("hex") };
  } catch {
    return "damaged";
  }
}

/** Gives a picture's bytes, checked by their header alone, and unpacks each image once. */
export function pictureLoader(
  limits: Limits,
): (picture: Picture, source: Buffer | undefined) => Promise<LoadedPicture | PictureLoss> {
  const bySource = new Map<Buffer | undefined, Map<string, LoadedPicture | PictureLoss>>();
  return async (picture, source) => {
    if (picture.id === undefined) return load(picture, limits);
    const loaded = bySource.get(source) ?? new Map();
    bySource.set(source, loaded);
    if (!loaded.has(picture.id)) loaded.set(picture.id, await load(picture, limits));
    return loaded.get(picture.id);
  };
}
