import { applyScans, type Draft, hasTransientLoss } from "@attache/parser";
import { mapStored } from "../records/map-stored.ts";
import { required } from "../records/records.ts";
import {
  type AttachmentWork,
  endAttachment,
  failAttachment,
  followEarlierOutcome,
} from "./attachment-work.ts";
import { addTasks } from "./job.ts";
import { fileOf, readParseInput, storeDocument } from "./parse-input.ts";

// A longer scan takes turns with the batches, or it would hold up every other call.
const MAX_URGENT_PAGES = 4;

function isUrgent({ owner }: AttachmentWork, { scans = [] }: Draft): boolean {
  return owner.kind === "call" && scans.length <= MAX_URGENT_PAGES;
}

async function unreadPages(work: AttachmentWork, draft: Draft): Promise<number[]> {
  const read = new Set(await work.context.store.list(work.keys.scans(work.attachment.id)));
  return [...(draft.scans ?? []).keys()].filter((page) => !read.has(String(page)));
}

async function joinScans(work: AttachmentWork, draft: Draft): Promise<void> {
  const { context, keys, attachment } = work;
  const { known, cacheEntry } = await readParseInput(work);
  // Another job may have ended it, and erased the password that the cache entry depends on.
  if (await followEarlierOutcome(work)) return;
  try {
    const pages = await mapStored([...(draft.scans ?? []).keys()], async (page) =>
      required(await context.records.read(keys.scan(attachment.id, page))),
    );
    const document = applyScans(draft, pages);
    await storeDocument(work, document, hasTransientLoss(document) ? undefined : cacheEntry);
  } catch (error) {
    return failAttachment(work, error, known);
  }
  await endAttachment(work, known);
}

/** Adds a job for each page that is still unread, or ends the attachment when none is. */
export async function continueScans(work: AttachmentWork, draft: Draft): Promise<void> {
  const pages = await unreadPages(work, draft);
  if (pages.length === 0) return joinScans(work, draft);
  const tasks = pages.map((page) => ({
    kind: "scan" as const,
    attachment: work.attachment.id,
    page,
  }));
  await addTasks(work.context, isUrgent(work, draft) ? "call-parse" : "parse", work.owner, tasks);
}

/** Reads one page by OCR. The job that finds no page left joins them all. */
export async function readScannedPage(work: AttachmentWork, page: number): Promise<void> {
  const { context, owner, keys, attachment, signal } = work;
  const { id } = attachment;
  if (await followEarlierOutcome(work)) return;
  const draft = required(await context.records.recall(keys.draft(id)));
  if (!(await context.store.stat(keys.scan(id, page)))) {
    const { options, known } = await readParseInput(work);
    try {
      const run = { signal, urgent: isUrgent(work, draft) };
      const scan = required(draft.scans?.[page]);
      const file =
        scan.source === undefined
          ? await fileOf(work)
          : {
              bytes: required(await context.store.get(`${keys.scans(id)}-sources/${scan.source}`)),
            };
      const scanned = await context.pool.readScan(file, scan, options, run);
      signal.throwIfAborted();
      await context.records.create(keys.scan(id, page), scanned);
    } catch (error) {
      return failAttachment(work, error, known);
    }
    if (owner.kind === "call") context.queue.publish({ owner: owner.id, kind: "progress" });
  }
  if ((await unreadPages(work, draft)).length === 0) await joinScans(work, draft);
}
