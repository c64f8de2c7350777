import { createHmac } from "node:crypto";
import { PARSER_VERSION } from "@attache/parser";
import type { Context, PipelineSettings } from "../context.ts";
import type { Attachment, Content } from "./attachment.ts";

/** The name of a file's entry in its tenant's parse cache, or nothing when it is not cached. */
export function cacheEntryOf(
  { cacheSeconds, limits, ocrLanguages }: PipelineSettings,
  { kind, cache, encoding, ocr, pictures = "note" }: Attachment,
  { sha256, hint }: Content,
  password: string | undefined,
): string | undefined {
  if (kind === "image" || !cache || cacheSeconds === 0) return undefined;
  // With the limits in the key, a lowered limit also holds for files parsed before.
  const bounds = [limits.pages, limits.textCharacters, limits.unzippedBytes, limits.imagePixels];
  const identity = [PARSER_VERSION, sha256, hint, encoding, ocr, pictures, ocrLanguages, bounds];
  return createHmac("sha256", password ?? "")
    .update(JSON.stringify(identity))
    .digest("hex");
}

export async function isCached({ store, settings }: Context, key: string): Promise<boolean> {
  const entry = await store.stat(key);
  return entry !== undefined && entry.modifiedAt + settings.cacheSeconds * 1000 > Date.now();
}
