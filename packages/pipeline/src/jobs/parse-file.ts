import { inspectImage } from "@attache/converter";
import type { Draft, FileSource } from "@attache/parser";
import { entriesToFill, readCached } from "../intake/parse-cache.ts";
import { cacheKey } from "../records/keys.ts";
import { required } from "../records/records.ts";
import type { GroupWork } from "./group-work.ts";
import { type ParseInput, storeDocument } from "./parse-input.ts";
import { beginScans } from "./read-scan.ts";

/** One file's wait for a parser, which can be called off until `onStart`. */
export interface Turn {
  signal: AbortSignal;
  onStart?(): void;
}

async function keepImage(work: GroupWork, { attachment }: ParseInput, turn: Turn): Promise<void> {
  const { store } = work.context;
  const key = work.keys.bytes(attachment.id);
  turn.onStart?.();
  const image = inspectImage(required(await store.get(key)));
  await store.copy(key, work.keys.document(attachment.id));
  work.end(attachment, { image });
}

async function parseInChild(work: GroupWork, input: ParseInput, turn: Turn): Promise<Draft> {
  const { store, pool, telemetry } = work.context;
  const key = work.keys.bytes(input.attachment.id);
  const path = store.localPath(key);
  const file: FileSource = path ? { path } : { bytes: required(await store.get(key)) };
  let startedAt: number | undefined;
  const draft = await pool.parse(file, input.options, {
    signal: turn.signal,
    urgent: work.owner.kind === "call",
    onStart() {
      startedAt ??= performance.now();
      turn.onStart?.();
    },
  });
  telemetry.parsed(draft.format, (performance.now() - (startedAt ?? 0)) / 1000);
  return draft;
}

/** When there is OCR to do, the last of its jobs ends the attachment. */
async function parseAnew(work: GroupWork, input: ParseInput, turn: Turn): Promise<void> {
  const { attachment } = input;
  const draft = await parseInChild(work, input, turn);
  const cacheEntries = entriesToFill(input.cacheEntries, draft.isPartial);
  if (draft.scans?.length) return beginScans(work, attachment, draft, cacheEntries);
  const { isPartial: _isPartial, ...document } = draft;
  work.end(
    attachment,
    { cached: false },
    await storeDocument(work, attachment, document, cacheEntries),
  );
}

async function parseThroughCache(work: GroupWork, input: ParseInput, turn: Turn): Promise<void> {
  const { context, owner } = work;
  const { attachment, cacheEntries } = input;
  if (!cacheEntries) return parseAnew(work, input, turn);
  const { parsesUnderWay, telemetry } = context;
  const name = cacheKey(owner.tenant, cacheEntries.exact);
  while (parsesUnderWay.has(name)) await parsesUnderWay.get(name);
  const parse = (async () => {
    const cached = await readCached(context, owner.tenant, cacheEntries);
    turn.signal.throwIfAborted();
    telemetry.cacheLookedUp(cached !== undefined);
    if (!cached) return parseAnew(work, input, turn);
    turn.onStart?.();
    // Not copied: the entry may have changed since it was read, and a late job must replace nothing.
    const kept = await storeDocument(work, attachment, cached.document, []);
    work.end(attachment, { cached: true }, kept);
  })();
  const release = () => parsesUnderWay.delete(name);
  parsesUnderWay.set(name, parse.then(release, release));
  return parse;
}

/** Turns an attachment's stored bytes into its Document and its outcome. */
export async function parseFile(work: GroupWork, input: ParseInput, turn: Turn): Promise<void> {
  try {
    turn.signal.throwIfAborted();
    await (input.attachment.kind === "image" ? keepImage : parseThroughCache)(work, input, turn);
  } catch (error) {
    work.signal.throwIfAborted();
    if (turn.signal.aborted) return;
    turn.onStart?.();
    work.fail(input.attachment, error);
  }
}
