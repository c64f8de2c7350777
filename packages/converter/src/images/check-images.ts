import type { Conversation, ImageReference } from "../conversation.ts";
import { type ImageRules, MB } from "../profile.ts";
import { type Reporter, unsupported, warn } from "../report.ts";
import type { ImageInfo } from "./inspect-image.ts";

/** Refuses the images that the target would, and reports a declared type that the bytes belie. */
export function checkImages(
  conversation: Conversation,
  images: ReadonlyMap<string, ImageInfo>,
  reporter: Reporter,
): void {
  const rules = conversation.profile.images;
  if (!rules) return;
  let totalBytes = 0;
  for (const reference of conversation.images) {
    const image = images.get(reference.param);
    if (!image) continue;
    totalBytes += image.byteLength;
    const problem = problemOf(rules, image, conversation.images.length, totalBytes);
    if (problem) throw unsupported(conversation, reference.param, problem);
    reportWrongType(reporter, reference, image);
  }
}

/** Why the target would refuse an image as one of `count`, which have `totalBytes` so far. */
export function problemOf(
  rules: ImageRules,
  image: ImageInfo,
  count: number,
  totalBytes: number,
): string | undefined {
  const {
    mediaTypes,
    stillGifOnly,
    maxBytes = Infinity,
    maxTotalBytes = Infinity,
    crowded,
  } = rules;
  if (mediaTypes && !mediaTypes.includes(image.mediaType)) {
    return `does not take ${image.mediaType}. Convert the image to one of ${mediaTypes.join(", ")}.`;
  }
  if (stillGifOnly && image.animated && image.mediaType === "image/gif") {
    return "does not take an animated GIF. Send one frame.";
  }
  if (image.byteLength > maxBytes) {
    return `takes images of up to ${maxBytes / MB} MB, and this one has ${image.byteLength.toLocaleString("en-US")} bytes. Shrink it.`;
  }
  if (totalBytes > maxTotalBytes) {
    return `takes ${maxTotalBytes / MB} MB of images in one request. Send fewer or smaller ones.`;
  }
  const isCrowded = crowded !== undefined && count > crowded.count;
  const maxSide = isCrowded ? crowded.maxSide : (rules.maxSide ?? Infinity);
  if (Math.max(image.width, image.height) <= maxSide) return undefined;
  const condition = isCrowded ? ` when there are more than ${crowded.count}` : "";
  return `takes images of up to ${maxSide} pixels a side${condition}, and this one is ${image.width} by ${image.height}. Scale it down.`;
}

function reportWrongType(reporter: Reporter, reference: ImageReference, image: ImageInfo): void {
  const declared = reference.declaredMediaType?.toLowerCase();
  if (declared === undefined || declared === image.mediaType) return;
  const message = `Sent as ${image.mediaType}, which its bytes show it to be.`;
  warn(reporter, "image_type_corrected", reference.param, message);
}
