import {
  AttacheError,
  fileObjectSchema,
  filePartSchema,
  formatPath,
  imagePartSchema,
  inputFilePartSchema,
  refusalPartSchema,
  textPartSchema,
} from "@attache/protocol";
import type {
  BodyPath,
  CacheMark,
  Conversation,
  ImageReference,
  JsonObject,
  Part,
} from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { invalid } from "../report.ts";
import { checked } from "./checked.ts";
import { readFileObject, refuseFileId } from "./read-file-object.ts";
import { readImageSource } from "./read-image-source.ts";
import { reportUnknownFields, takeUnknownFields } from "./report-unknown-fields.ts";

const cacheFieldsSchema = textPartSchema.pick({
  cache_control: true,
  prompt_cache_breakpoint: true,
});

interface Marked {
  cache_control?: { ttl?: string | null } | null;
  prompt_cache_breakpoint?: { ttl?: string | null } | null;
}

export function readCacheMark(holder: Marked, param: string): CacheMark | undefined {
  const field = holder.cache_control ? "cache_control" : "prompt_cache_breakpoint";
  const mark = holder[field];
  return mark ? { param: `${param}.${field}`, ttl: mark.ttl ?? undefined } : undefined;
}

/** Reads one part, and lists its file or image in the conversation. */
export function readPart(conversation: Conversation, value: unknown, path: BodyPath): Part {
  const param = formatPath(path);
  if (!isJsonObject(value)) throw invalid(param, 'must be a part, such as {"type": "text", ...}.');
  if (typeof value.type !== "string") throw invalid(`${param}.type`, "is required, as a string.");
  switch (value.type) {
    case "text": {
      const part = checked(conversation, textPartSchema, value, path);
      const unknownFields = takeUnknownFields(conversation, part, textPartSchema, param);
      return { kind: "text", text: part.text, cache: readCacheMark(part, param), unknownFields };
    }
    case "refusal":
      reportUnknownFields(conversation, value, refusalPartSchema, param);
      return { kind: "text", text: checked(conversation, refusalPartSchema, value, path).refusal };
    case "image_url":
      return readImagePart(conversation, value, path, param);
    case "file":
    case "input_file":
      return readFilePart(conversation, value, path, param);
    default:
      throw new AttacheError(
        "unsupported_part",
        `Parts of type ${JSON.stringify(value.type.slice(0, 40))} are not supported. ` +
          "Send text, image_url, file or input_file parts; for audio or video, a transcript.",
        { param },
      );
  }
}

function readFilePart(
  conversation: Conversation,
  part: JsonObject,
  partPath: BodyPath,
  param: string,
): Part {
  const nested = part.type === "file";
  const path = nested ? [...partPath, "file"] : partPath;
  refuseFileId(part, partPath);
  const file = readFileObject(nested ? part.file : part, path, conversation);
  reportUnknownFields(conversation, part, nested ? filePartSchema : inputFilePartSchema, param);
  if (nested) {
    reportUnknownFields(conversation, part.file as object, fileObjectSchema, `${param}.file`);
  }
  conversation.files.push({ param, path, file });
  const { cache_control, prompt_cache_breakpoint } = part;
  const marks = checked(
    conversation,
    cacheFieldsSchema,
    { cache_control, prompt_cache_breakpoint },
    partPath,
  );
  return { kind: "file", param, cache: readCacheMark(marks, param) };
}

function readImagePart(
  conversation: Conversation,
  value: JsonObject,
  path: BodyPath,
  param: string,
): Part {
  const part = checked(conversation, imagePartSchema, value, path);
  const image = part.image_url;
  reportUnknownFields(conversation, part, imagePartSchema, param);
  reportUnknownFields(conversation, image, imagePartSchema.shape.image_url, `${param}.image_url`);
  const { source, mediaType } = readImageSource(image.url, `${param}.image_url.url`);
  const needsBytes =
    source.kind === "inline" ||
    /^cid:/i.test(source.url) ||
    conversation.options.inline_images ||
    !conversation.profile.images?.urls;
  const reference: ImageReference = { param, path: [...path, "image_url"], source, needsBytes };
  const declaredMediaType = mediaType ?? image.media_type;
  if (declaredMediaType) reference.declaredMediaType = declaredMediaType;
  conversation.images.push(reference);
  const cache = readCacheMark(part, param);
  return { kind: "image", reference, detail: image.detail ?? undefined, cache };
}
