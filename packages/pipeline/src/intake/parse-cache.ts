import { createHmac } from "node:crypto";
import { PARSER_VERSION } from "@attache/parser";
import type { Document } from "@attache/protocol";
import type { Context, PipelineSettings } from "../context.ts";
import type { Attachment, Content } from "../records/attachment.ts";
import { cacheKey } from "../records/keys.ts";
import { FORMAT_VERSION, undefinedIfDamaged } from "../records/records.ts";
import type { StoredDocument } from "../records/stored-document.ts";

/** Begins the name of an entry that was read with a password, which a command does not keep. */
export const DECRYPTED_PREFIX = "decrypted-";

/** A file's names in its tenant's parse cache. */
export interface CacheEntries {
  /** For the pages that the attachment chooses. */
  exact: string;
  /** For the whole file, when it chooses some. */
  whole?: string;
}

/** Nothing when the file is not to be cached. */
export function cacheEntriesOf(
  { cacheSeconds, limits, ocrLanguages: usual }: PipelineSettings,
  { kind, cache, encoding, ocr, ocrLanguages, pictures = "note", pages }: Attachment,
  { sha256, hint }: Content,
  password: string | undefined,
): CacheEntries | undefined {
  if (kind === "image" || !cache || cacheSeconds === 0) return undefined;
  // With the limits in the key, a lowered limit also holds for files parsed before.
  const bounds = [limits.pages, limits.textCharacters, limits.unzippedBytes, limits.imagePixels];
  // With the versions in it, an entry of an older parser, or one with no index, is never found.
  const versions = [PARSER_VERSION, FORMAT_VERSION];
  const identity = [versions, sha256, hint, encoding, ocr, pictures, ocrLanguages ?? usual, bounds];
  const entryFor = (chosen?: string) =>
    (password ? DECRYPTED_PREFIX : "") +
    createHmac("sha256", password ?? "")
      .update(JSON.stringify([identity, chosen]))
      .digest("hex");
  return { exact: entryFor(pages), whole: pages === undefined ? undefined : entryFor() };
}

/** The entries that a reading may fill. One that `pages` left partial serves no other choice. */
export function entriesToFill(entries: CacheEntries | undefined, isPartial = false): string[] {
  if (!entries) return [];
  return entries.whole && !isPartial ? [entries.exact, entries.whole] : [entries.exact];
}

async function readEntry(context: Context, key: string): Promise<StoredDocument | undefined> {
  const { store, texts, settings } = context;
  const entry = await store.stat(key);
  if (!entry?.bytes || entry.modifiedAt + settings.cacheSeconds * 1000 <= Date.now())
    return undefined;
  return texts.stored(key).catch(undefinedIfDamaged);
}

/** Whether a choice of pages would have given the same Document. */
function suitsAnyPages({ ocr, pictures, warnings }: Document): boolean {
  return !ocr && !pictures && warnings.length === 0;
}

export async function readCached(
  context: Context,
  tenant: string,
  { exact, whole }: CacheEntries,
): Promise<{ key: string; stored: StoredDocument } | undefined> {
  for (const entry of whole ? [exact, whole] : [exact]) {
    const key = cacheKey(tenant, entry);
    const stored = await readEntry(context, key);
    if (stored && (entry === exact || suitsAnyPages(stored.open()))) return { key, stored };
  }
  return undefined;
}
