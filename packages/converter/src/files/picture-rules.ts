import type { PictureRules } from "@attache/excerpt";
import type { AttachedPicture, Document } from "@attache/protocol";
import type { Conversation } from "../conversation.ts";
import { tokensOfPicture } from "../countable-content.ts";
import { problemOf } from "../images/check-images.ts";
import type { ImageInfo } from "../images/inspect-image.ts";
import { MB } from "../profile.ts";
import { holdersOf } from "../turns.ts";

const BASE64_GROWTH = 4 / 3;
/** JSON writes a line break or a quote in two bytes. */
const ESCAPING_GROWTH = 1.25;
/** Far more than ordinary text has. */
const BYTES_PER_TOKEN = 16;

export function imageInfoOf({ mediaType, width, height, base64 }: AttachedPicture): ImageInfo {
  return { mediaType, width, height, byteLength: Buffer.byteLength(base64, "base64") };
}

/** For each file that stands where the target takes no image: why its pictures are left out. */
export function refusedPlaces({ turns, profile, target }: Conversation): Map<string, string> {
  const refused = new Map<string, string>();
  for (const turn of turns) {
    // The pictures of a result can follow it in a user message.
    if (profile.images && (turn.role === "tool" || profile.images.roles.includes(turn.role)))
      continue;
    const reason = profile.images
      ? `${target} takes no image in ${turn.role} messages, so put the file in a user message`
      : `${target} takes no images for this model`;
    for (const part of holdersOf(turn).flatMap(({ parts }) => parts)) {
      if (part.kind === "file") refused.set(part.param, reason);
    }
  }
  return refused;
}

/** An upper bound on the request's bytes without pictures, so rough that no question changes it. */
function bytesOfText({ options }: Conversation, documents: Document[], spent: number): number {
  const whole = documents
    .flatMap(({ sections }) => sections)
    .reduce((sum, { markdown }) => sum + Buffer.byteLength(markdown) * ESCAPING_GROWTH, 0);
  const shown = Math.min(whole, (options.max_input_tokens ?? Infinity) * BYTES_PER_TOKEN);
  return (Math.ceil(shown / MB) + Math.floor((spent * BYTES_PER_TOKEN) / MB) + 1) * MB;
}

/** What the target's limits leave for the files' pictures, beside the request's own images. */
export function pictureRulesOf(
  conversation: Conversation,
  {
    documents,
    images,
    spent,
    mostBytes,
  }: { documents: Document[]; images: ImageInfo[]; spent: number; mostBytes: number },
): PictureRules | undefined {
  const { images: rules, maxRequestBytes = Infinity } = conversation.profile;
  const pictures = documents.flatMap((document) => Object.values(document.pictures ?? {}));
  if (!rules || pictures.length === 0) return undefined;
  const { crowded, maxCount = Infinity, maxTotalBytes = Infinity } = rules;
  const hasLarge = [...images, ...pictures].some(
    ({ width, height }) => Math.max(width, height) > (crowded?.maxSide ?? Infinity),
  );
  const ofImages = images.reduce((sum, { byteLength }) => sum + byteLength * BASE64_GROWTH, 0);
  const ofRequest =
    Math.min(maxRequestBytes, mostBytes) - bytesOfText(conversation, documents, spent);
  return {
    name: conversation.target,
    count: (hasLarge && crowded ? crowded.count : maxCount) - conversation.images.length,
    // A provider may count its total before or after encoding.
    bytes: Math.min(maxTotalBytes, ofRequest) - ofImages,
    tokensOf(picture) {
      const image = imageInfoOf(picture);
      return problemOf(rules, image, 1, 0) ? undefined : tokensOfPicture(image);
    },
  };
}
