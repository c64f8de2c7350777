import { inspectImage } from "@attache/converter";
import { entriesToFill, readCached } from "../intake/parse-cache.ts";
import { cacheKey } from "../records/keys.ts";
import { required } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import type { GroupWork } from "./group-work.ts";
import { readEarlyParse } from "./parse-early.ts";
import { endWithDocument, type ParseInput, type ParserWait, parseInChild } from "./parse-input.ts";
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
  const early = await readEarlyParse(context, owner, input, wait.signal);
  wait.signal.throwIfAborted();
  const parse = () => parseInChild(context, owner, input, wait);
  const parsed = early ?? (await (wait.limit?.(parse) ?? parse()));
  wait.signal.throwIfAborted();
  wait.onStart?.();
  const outcome = { cached: false };
  if (parsed instanceof StoredDocument)
    return endWithDocument(work, attachment, outcome, parsed, entriesToFill(input.cacheEntries));
  const cacheEntries = entriesToFill(input.cacheEntries, parsed.isPartial);
  if ("scans" in parsed) return beginScans(work, input, parsed, cacheEntries);
  const filled = parsed.hasTransientLoss ? [] : cacheEntries;
  return endWithDocument(work, attachment, outcome, StoredDocument.of(parsed), filled);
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
  // A batch's parse may still be far down the line, so a call waits only for another call's.
  const name = `${owner.kind} ${cacheKey(owner.tenant, cacheEntries.exact)}`;
  while (parsesUnderWay.has(name)) await parsesUnderWay.get(name);
  const parse = (async () => {
    const cached = await readCached(context, owner.tenant, cacheEntries);
    wait.signal.throwIfAborted();
    telemetry.cacheLookedUp(cached !== undefined);
    if (!cached) await parseAnew(work, input, wait);
    return cached;
  })();
  const release = () => parsesUnderWay.delete(name);
  parsesUnderWay.set(name, parse.then(release, release));
  const cached = await parse;
  if (!cached) return;
  wait.onStart?.();
  // Not copied: the entry may have changed since it was read, and a late job must replace nothing.
  return endWithDocument(work, attachment, { cached: true }, cached.stored);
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
