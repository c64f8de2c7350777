import { inspectImage } from "@attache/converter";
import type { Draft } from "@attache/parser";
import { AttacheError } from "@attache/protocol";
import type { Outcome } from "../records/attachment.ts";
import { cacheKey } from "../records/keys.ts";
import { isCached } from "../records/parse-cache.ts";
import { required } from "../records/records.ts";
import {
  type AttachmentWork,
  endAttachment,
  failAttachment,
  followEarlierOutcome,
} from "./attachment-work.ts";
import { fileOf, type ParseInput, readParseInput, storeDocument } from "./parse-input.ts";
import { continueScans } from "./read-scanned-page.ts";

// A restart also interrupts innocent files, so this is well above what bad luck reaches.
const MAX_INTERRUPTED_ATTEMPTS = 8;

async function keepImage({ context, keys, attachment }: AttachmentWork): Promise<Outcome> {
  const key = keys.bytes(attachment.id);
  const image = inspectImage(required(await context.store.get(key)));
  await context.store.copy(key, keys.document(attachment.id));
  return { image };
}

async function parseInChild(work: AttachmentWork, { options }: ParseInput): Promise<Draft> {
  const { context, owner, signal } = work;
  const file = await fileOf(work);
  const startedAt = performance.now();
  const draft = await context.pool.parse(file, options, { signal, urgent: owner.kind === "call" });
  context.telemetry.parsed(draft.format, (performance.now() - startedAt) / 1000);
  return draft;
}

/** Nothing, when pages are left for OCR jobs: the last of those ends the attachment. */
async function parseFile(work: AttachmentWork, input: ParseInput): Promise<Outcome | undefined> {
  const { context, keys, attachment } = work;
  const draft = await parseInChild(work, input);
  if (draft.scans?.length) {
    const { scanSources = [], ...record } = draft;
    for (const [index, bytes] of scanSources.entries()) {
      await context.store.put(`${keys.scans(attachment.id)}-sources/${index}`, bytes);
    }
    await context.records.create(keys.draft(attachment.id), record);
    await continueScans(work, draft);
    return undefined;
  }
  await storeDocument(work, draft, input.cacheEntry);
  return { cached: false };
}

async function parseThroughCache(
  work: AttachmentWork,
  input: ParseInput,
): Promise<Outcome | undefined> {
  const { context, owner, keys, attachment } = work;
  if (!input.cacheEntry) return parseFile(work, input);
  const key = cacheKey(owner.tenant, input.cacheEntry);
  const { parsesUnderWay, store, telemetry } = context;
  while (parsesUnderWay.has(key)) await parsesUnderWay.get(key);
  const parse = (async () => {
    const hit =
      (await isCached(context, key)) && (await store.copy(key, keys.document(attachment.id)));
    telemetry.cacheLookedUp(hit);
    return hit ? { cached: true } : parseFile(work, input);
  })();
  const release = () => parsesUnderWay.delete(key);
  parsesUnderWay.set(key, parse.then(release, release));
  return parse;
}

async function attemptParse(work: AttachmentWork, input: ParseInput): Promise<void> {
  let outcome: Outcome | undefined;
  try {
    const isImage = work.attachment.kind === "image";
    outcome = await (isImage ? keepImage(work) : parseThroughCache(work, input));
  } catch (error) {
    return failAttachment(work, error, input.known);
  }
  if (outcome) await endAttachment(work, { ...input.known, ...outcome });
}

/** Picks up after an earlier job for the same attachment, however far that one came. */
async function repeatParse(work: AttachmentWork, input: ParseInput): Promise<void> {
  const { context, keys, attachment } = work;
  const { id } = attachment;
  const { store, records } = context;
  const fail = (error: AttacheError) => failAttachment(work, error, input.known);
  if (await followEarlierOutcome(work)) return;
  if (!(await store.stat(keys.bytes(id)))) {
    return fail(new AttacheError("internal_error", "The store lost the file. Send it again."));
  }
  const draft = await records.read(keys.draft(id));
  if (draft) return continueScans(work, draft);
  if (attachment.kind === "file" && (await store.stat(keys.document(id)))) {
    return endAttachment(work, input.known);
  }
  for (let count = 2; count <= MAX_INTERRUPTED_ATTEMPTS; count++) {
    if (!(await records.create(keys.attempt(id, count), {}))) continue;
    // Only an attempt that takes its process down stays counted.
    return attemptParse(work, input).finally(() => store.remove(keys.attempt(id, count)));
  }
  const message = `The worker stopped ${MAX_INTERRUPTED_ATTEMPTS} times while it held this file. Check its memory, then retry.`;
  return fail(new AttacheError("parse_crashed", message));
}

/** Turns an attachment's stored bytes into its Document and its outcome. */
export async function parseAttachment(work: AttachmentWork): Promise<void> {
  const { context, keys, attachment } = work;
  const input = await readParseInput(work);
  const attempt = { cacheEntry: input.cacheEntry };
  const isFirst = await context.records.create(keys.attempt(attachment.id, 1), attempt);
  await (isFirst ? attemptParse(work, input) : repeatParse(work, input));
}
