import type { Draft, FileSource, Scan } from "@attache/parser";
import { addTasks, type Task } from "../groups/task.ts";
import type { Attachment, StoredDraft } from "../records/attachment.ts";
import { mapStored } from "../records/map-stored.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import type { GroupWork } from "./group-work.ts";
import { endWithDocument, type ParseInput, readParseInputs } from "./parse-input.ts";

// A longer scan shares the batches' lane, or it would hold up every other call.
const MAX_URGENT_SCANS = 4;

function indexesOf({ draft }: StoredDraft): number[] {
  return [...draft.scans.keys()];
}

async function unreadScans(
  { context, keys }: GroupWork,
  { id }: Attachment,
  stored: StoredDraft,
): Promise<number[]> {
  const read = new Set(await context.store.list(keys.scans(id)));
  return indexesOf(stored).filter((index) => !read.has(String(index)));
}

async function joinScans(work: GroupWork, input: ParseInput, stored: StoredDraft): Promise<void> {
  const { attachment, options } = input;
  const { records, store, pool } = work.context;
  const results = await mapStored(indexesOf(stored), async (index) => {
    const key = work.keys.scan(attachment.id, index);
    const result = await records.read(key).catch(undefinedIfDamaged);
    if (!result) await store.remove(key);
    return result;
  });
  if (results.includes(undefined)) return continueScans(work, input, stored);
  try {
    const packed = await pool.joinScans(stored.draft, results.map(required), options, {
      signal: work.signal,
      urgent: work.owner.kind === "call",
    });
    const outcome = { hadScanSources: stored.hasSources };
    const cacheEntries = packed.hasTransientLoss ? [] : stored.cacheEntries;
    await endWithDocument(work, attachment, outcome, StoredDocument.of(packed), cacheEntries);
  } catch (error) {
    work.fail(attachment, error);
  }
}

/** Adds a job for each scan that is still unread, or ends the attachment when none is. */
export async function continueScans(
  work: GroupWork,
  input: ParseInput,
  stored: StoredDraft,
): Promise<void> {
  const { context, owner, group } = work;
  const { attachment } = input;
  const unread = await unreadScans(work, attachment, stored);
  if (unread.length === 0) return joinScans(work, input, stored);
  const isUrgent = owner.kind === "call" && indexesOf(stored).length <= MAX_URGENT_SCANS;
  const tasks = unread.map(
    (scan): Task => ({ kind: "scan", group: group.number, files: [attachment.id], scan, isUrgent }),
  );
  await addTasks(context, owner, tasks);
}

/** Stores a draft, with the nested files and pictures that it has to read, and adds its jobs. */
export async function beginScans(
  work: GroupWork,
  input: ParseInput,
  { scanSources = [], ...draft }: Draft,
  cacheEntries: string[],
): Promise<void> {
  const { store, records } = work.context;
  const { id } = input.attachment;
  const synced = work.owner.kind === "batch";
  await mapStored(scanSources.entries(), ([index, bytes]) =>
    store.put(`${work.keys.scanSources(id)}/${index}`, bytes, { synced }),
  );
  const stored = await records.keepFirst(work.keys.draft(id), {
    draft,
    hasSources: scanSources.length > 0,
    cacheEntries,
  });
  await continueScans(work, input, stored);
}

async function sourceOf(
  { context, keys }: GroupWork,
  { id }: Attachment,
  { source }: Scan,
): Promise<FileSource> {
  const key = source === undefined ? keys.bytes(id) : `${keys.scanSources(id)}/${source}`;
  const path = context.store.localPath(key);
  return path ? { path } : { bytes: required(await context.scannedFiles.fetch(key)) };
}

/** Reads one page or picture by OCR. The job that finds none left joins them all. */
export async function readScan(
  work: GroupWork,
  { scan: index, isUrgent }: Extract<Task, { kind: "scan" }>,
): Promise<void> {
  const { context, owner, keys, group, signal } = work;
  const { records, store, pool, queue } = context;
  const [input] = await readParseInputs(work);
  if (!input) return;
  const { attachment, options } = input;
  const { id } = attachment;
  const stored = await records.recall(keys.draft(id)).catch(undefinedIfDamaged);
  if (!stored)
    return addTasks(context, owner, [{ kind: "parse", group: group.number, files: [id] }]);
  if (!(await store.stat(keys.scan(id, index)))) {
    try {
      const scan = required(stored.draft.scans[index]);
      const file = await sourceOf(work, attachment, scan);
      const result = await pool.readScan(file, scan, options, { signal, urgent: isUrgent });
      signal.throwIfAborted();
      await records.create(keys.scan(id, index), result);
    } catch (error) {
      return work.fail(attachment, error);
    }
    if (owner.kind === "call") queue.publish({ owner: owner.id, kind: "progress" });
  }
  if ((await unreadScans(work, attachment, stored)).length === 0)
    await joinScans(work, input, stored);
}
