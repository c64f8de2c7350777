import type { Warning } from "@attache/protocol";
import type { Conversation, ImageReference, Part } from "../conversation.ts";
import { completeTurns } from "../normalise/complete-turns.ts";
import { placeImages } from "../normalise/place-images.ts";
import { mapParts } from "../turns.ts";
import type { ShownPicture } from "./show-file.ts";

/** Each warning once, in the order in which they first came. */
export function distinctWarnings(warnings: Warning[]): Warning[] {
  return [...new Map(warnings.map((warning) => [JSON.stringify(warning), warning])).values()];
}

/** A copy of the conversation in which each file is followed by its pictures and its further text. */
export function insertPictures(
  original: Conversation,
  pictures: ReadonlyMap<string, readonly ShownPicture[]>,
): Conversation {
  const images = [...original.images];

  function expand(part: Part): Part[] {
    const own = part.kind === "file" && pictures.get(part.param);
    if (!own || own.length === 0) return [part];
    const { param, cache } = part;
    const reference: ImageReference = {
      param,
      path: [],
      source: { kind: "inline", base64: "" },
      needsBytes: true,
    };
    const rest = own.flatMap(({ image, textAfter }, index): Part[] => {
      images.push(reference);
      // The mark ends the same prefix as before: all of the file.
      const text = { text: textAfter, cache: index === own.length - 1 ? cache : undefined };
      return [
        { kind: "image", reference, inline: image },
        { kind: "text", ...text },
      ];
    });
    return [{ kind: "file", param }, ...rest];
  }

  const turns = original.turns.map((turn) => mapParts(turn, (parts) => parts.flatMap(expand)));
  if (images.length === original.images.length) return original;
  const conversation = { ...original, turns, images, warnings: [...original.warnings] };
  placeImages(conversation);
  completeTurns(conversation);
  return { ...conversation, warnings: distinctWarnings(conversation.warnings) };
}
