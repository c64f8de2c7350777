import type { ParseOptions } from "@attache/parser";
import type { Document } from "@attache/protocol";
import { readPlan } from "../groups/read-plan.ts";
import { type CacheEntries, cacheEntriesOf } from "../intake/parse-cache.ts";
import type { Attachment } from "../records/attachment.ts";
import { cacheKey } from "../records/keys.ts";
import { required } from "../records/records.ts";
import type { GroupWork } from "./group-work.ts";
import { readSecrets } from "./read-secrets.ts";

/** What is needed to parse an attachment whose bytes are in the store. */
export interface ParseInput {
  attachment: Attachment;
  options: ParseOptions;
  cacheEntries?: CacheEntries;
}

/** One for each of the task's attachments that is still open. */
export async function readParseInputs(work: GroupWork): Promise<ParseInput[]> {
  const { context, owner, keys } = work;
  const { settings } = context;
  const { limits, ocrLanguages, ocrDataDirectory } = settings;
  const secrets = await readSecrets(work);
  const plan = owner.kind === "batch" ? await readPlan(context, keys) : undefined;
  return work.openAttachments.map((written) => {
    const { pages, cache } = plan?.amended[written.id] ?? written;
    const attachment = { ...written, pages, cache };
    const { id, encoding, ocr, pictures } = attachment;
    const content = required(attachment.content ?? work.downloadOf(attachment)?.content);
    const password = secrets[id]?.password;
    const filename = content.hint ? `file.${content.hint}` : "file";
    return {
      attachment,
      options: {
        filename,
        password,
        encoding,
        ocr,
        pictures,
        pages,
        ocrLanguages,
        ocrDataDirectory,
        limits,
      },
      cacheEntries: cacheEntriesOf(settings, attachment, content, password),
    };
  });
}

/** Gives the Document that stands in the store, which an earlier job may have written. */
export async function storeDocument(
  { context, owner, keys, signal }: GroupWork,
  { id }: Attachment,
  document: Document,
  cacheEntries: string[],
): Promise<Document> {
  signal.throwIfAborted();
  const key = keys.document(id);
  const kept = await context.records.keepFirst(key, document);
  // An earlier one may lack pages that OCR lost by chance, and is then not for the cache.
  if (kept !== document) return kept;
  for (const entry of cacheEntries) await context.store.copy(key, cacheKey(owner.tenant, entry));
  return kept;
}
