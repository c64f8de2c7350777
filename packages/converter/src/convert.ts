import { AttacheError, type Warning } from "@attache/protocol";
import type { Conversation, FilledPart, ImagePart, Part } from "./conversation.ts";
import { insertPictures } from "./files/insert-pictures.ts";
import type { ShownPicture } from "./files/show-file.ts";
import { checkImages } from "./images/check-images.ts";
import type { ImageInfo } from "./images/inspect-image.ts";
import { checkWindow } from "./read/read-window.ts";
import { invalid, type Reporter, warn } from "./report.ts";
import { TARGET_MODULES } from "./targets/registry.ts";
import { isBlank, mapParts } from "./turns.ts";

/**
 * What the conversation refers to, by each reference's `param`. Texts and `base64` reach the
 * output as they are, never nested in another encoding, so they may be placeholders.
 */
export interface Content {
  /** Each file's wrapped text, or a notice. An entry for an image replaces that image. */
  files: ReadonlyMap<string, string>;
  /** What follows a file's text in `files`, where it has pictures to attach. */
  pictures?: ReadonlyMap<string, readonly ShownPicture[]>;
  images: ReadonlyMap<string, ImageInfo & { base64: string }>;
  /** The request's size in tokens, from which Ollama's context window is set. */
  inputTokens?: number;
}

export interface Converted {
  request: Record<string, unknown>;
  warnings: Warning[];
}

/** The body to POST to the conversation's target. The conversation can be converted again. */
export function convert(given: Conversation, content: Content): Converted {
  const conversation = content.pictures?.size ? insertPictures(given, content.pictures) : given;
  const { target, extras } = conversation;
  const reporter: Reporter = { target, warnings: [...conversation.warnings] };
  checkImages(given, content.images, reporter);
  const fill = (parts: Part[]): FilledPart[] =>
    parts.map((part) => fillPart(part, content, reporter));
  const turns = conversation.turns.map((turn) => mapParts(turn, fill));
  const { inputTokens } = content;
  if (inputTokens !== undefined) checkWindow(conversation, inputTokens, reporter);
  const rendered = TARGET_MODULES[target].render({ ...conversation, turns, inputTokens });
  const passed = Object.entries(extras).filter(([field]) => !Object.hasOwn(rendered, field));
  const request = passed.length > 0 ? { ...rendered, ...Object.fromEntries(passed) } : rendered;
  return { request, warnings: reporter.warnings };
}

function fillPart(part: Part, content: Content, reporter: Reporter): FilledPart {
  if (part.kind === "text") return part;
  if (part.kind === "image" && part.inline) return fillImage(part, content);
  const param = part.kind === "file" ? part.param : part.reference.param;
  const text = content.files.get(param);
  if (text === undefined) {
    if (part.kind === "image") return fillImage(part, content);
    throw invalid(param, "no text was given for this file.");
  }
  if (isBlank(text)) {
    throw new AttacheError("no_text", "The file has no text. Remove it, or give a notice.", {
      param,
    });
  }
  if (text.isWellFormed()) return { kind: "text", text, cache: part.cache };
  warn(reporter, "unicode_repaired", param, "Half of a surrogate pair was replaced by U+FFFD.");
  return { kind: "text", text: text.toWellFormed(), cache: part.cache };
}

function fillImage(part: ImagePart, content: Content): FilledPart {
  const { reference, detail, cache } = part;
  const inline = part.inline ?? content.images.get(reference.param);
  if (inline) {
    const url = `data:${inline.mediaType};base64,${inline.base64}`;
    return { kind: "image", url, inline, detail, cache };
  }
  if (reference.needsBytes || reference.source.kind !== "url") {
    throw invalid(reference.param, "the image must be inlined, and its bytes were not given.");
  }
  return { kind: "image", url: reference.source.url, detail, cache };
}
