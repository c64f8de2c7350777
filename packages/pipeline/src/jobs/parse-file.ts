import { inspectImage } from "@attache/converter";
import { entriesToFill, readCached } from "../intake/parse-cache.ts";
import { cacheKey } from "../records/keys.ts";
import { required } from "../records/records.ts";
import type { GroupWork } from "./group-work.ts";
import { readEarlyDraft } from "./parse-early.ts";
import { type ParseInput, type ParserWait, parseInChild, storeDocument } from "./parse-input.ts";
import { beginScans } from "./read-scan.ts";

async function keepImage(
  work: GroupWork,
  { attachment }: ParseInput,
  wait: ParserWait,
): Promise<void> {
  const { store } = work.context;
  const key = work.keys.bytes(attachment.id);
  wait.onStart?.();
  const image = inspectImage(required(await store.get(key)));
  await store.copy(key, work.keys.document(attachment.id));
  work.end(attachment, { image });
}

/** When there is OCR to do, the last of its jobs ends the attachment. */
async function parseAnew(work: GroupWork, input: ParseInput, wait: ParserWait): Promise<void> {
  const { attachment } = input;
  const { context, owner } = work;
  const early = await readEarlyDraft(context, owner, input, wait.signal);
  const draft = early ?? (await parseInChild(context, owner, input, wait));
  wait.signal.throwIfAborted();
  wait.onStart?.();
  const cacheEntries = entriesToFill(input.cacheEntries, draft.isPartial);
  if (draft.scans?.length) return beginScans(work, attachment, draft, cacheEntries);
  const { isPartial: _isPartial, ...document } = draft;
  work.end(
    attachment,
    { cached: false },
    await storeDocument(work, attachment, document, cacheEntries),
  );
}

async function parseThroughCache(
  work: GroupWork,
  input: ParseInput,
  wait: ParserWait,
): Promise<void> {
  const { context, owner } = work;
  const { attachment, cacheEntries } = input;
  if (!cacheEntries) return parseAnew(work, input, wait);
  const { parsesUnderWay, telemetry } = context;
  const name = cacheKey(owner.tenant, cacheEntries.exact);
  while (parsesUnderWay.has(name)) await parsesUnderWay.get(name);
  const parse = (async () => {
    const cached = await readCached(context, owner.tenant, cacheEntries);
    wait.signal.throwIfAborted();
    telemetry.cacheLookedUp(cached !== undefined);
    if (!cached) return parseAnew(work, input, wait);
    wait.onStart?.();
    // Not copied: the entry may have changed since it was read, and a late job must replace nothing.
    const kept = await storeDocument(work, attachment, cached.document, []);
    work.end(attachment, { cached: true }, kept);
  })();
  const release = () => parsesUnderWay.delete(name);
  parsesUnderWay.set(name, parse.then(release, release));
  return parse;
}

/** Turns an attachment's stored bytes into its Document and its outcome. */
export async function parseFile(
  work: GroupWork,
  input: ParseInput,
  wait: ParserWait,
): Promise<void> {
  try {
    wait.signal.throwIfAborted();
    await (input.attachment.kind === "image" ? keepImage : parseThroughCache)(work, input, wait);
  } catch (error) {
    work.signal.throwIfAborted();
    if (wait.signal.aborted) return;
    wait.onStart?.();
    work.fail(input.attachment, error);
  }
}
