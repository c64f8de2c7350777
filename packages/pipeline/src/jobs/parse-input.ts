import type { ParseOptions } from "@attache/parser";
import type { Document } from "@attache/protocol";
import type { Outcome } from "../records/attachment.ts";
import { cacheKey } from "../records/keys.ts";
import { cacheEntryOf } from "../records/parse-cache.ts";
import { required } from "../records/records.ts";
import type { AttachmentWork } from "./attachment-work.ts";

/** What is needed to parse an attachment whose bytes are in the store. */
export interface ParseInput {
  /** What its outcome will say, however it ends. */
  known: Outcome;
  options: ParseOptions;
  cacheEntry?: string;
}

export async function readParseInput(work: AttachmentWork): Promise<ParseInput> {
  const { context, keys, attachment } = work;
  const { records, settings } = context;
  const { id, origin, hasSecret, encoding, ocr, pictures } = attachment;
  const download = origin === "url" ? await records.read(keys.download(id)) : undefined;
  const content = required(download?.content ?? attachment.content);
  const password = hasSecret ? (await records.read(keys.secret(id)))?.password : undefined;
  const { limits, ocrLanguages, ocrDataDirectory } = settings;
  const filename = content.hint ? `file.${content.hint}` : "file";
  return {
    known: { content, filename: download?.filename },
    options: {
      filename,
      password,
      encoding,
      ocr,
      pictures,
      ocrLanguages,
      ocrDataDirectory,
      limits,
    },
    cacheEntry: cacheEntryOf(settings, attachment, content, password),
  };
}

/** The attachment's bytes as the parser takes them: a path, where its child can read them itself. */
export async function fileOf(work: AttachmentWork): Promise<{ path: string } | { bytes: Buffer }> {
  const key = work.keys.bytes(work.attachment.id);
  const path = work.context.store.localPath(key);
  return path ? { path } : { bytes: required(await work.context.store.get(key)) };
}

export async function storeDocument(
  { context, owner, keys, attachment, signal }: AttachmentWork,
  document: Document,
  cacheEntry: string | undefined,
): Promise<void> {
  signal.throwIfAborted();
  const key = keys.document(attachment.id);
  await context.records.create(key, document);
  if (cacheEntry) await context.store.copy(key, cacheKey(owner.tenant, cacheEntry));
}
