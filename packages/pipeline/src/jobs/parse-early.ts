import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Draft } from "@attache/parser";
import pLimit from "p-limit";
import { readCached } from "../intake/parse-cache.ts";
import type { Attachment } from "../records/attachment.ts";
import { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import { type ParseInput, parseInChild, parseInputOf } from "./parse-input.ts";
import { LONGEST_JOB_MS, type WorkerContext } from "./worker-context.ts";

/** A mark in the queue says that a file is being parsed. That of a dead worker lasts this long. */
const MARK_MS = 3000;
const POLL_MS = 50;

/** Where a parse of these bytes with these options lies. It also names the parse's mark. */
function earlyKey(owner: Owner, { attachment, options }: ParseInput): string {
  const identity = JSON.stringify([attachment.content?.sha256, options]);
  return new OwnerKeys(owner).early(
    `parsed/${createHash("sha256").update(identity).digest("hex")}`,
  );
}

/** What `parseEarly` made of a file, if anything. It waits for a parse that is under way. */
export async function readEarlyParse(
  { queue, store, records }: WorkerContext,
  owner: Owner,
  input: ParseInput,
  signal: AbortSignal,
): Promise<StoredDocument | Draft | undefined> {
  if (!input.attachment.isEarly) return undefined;
  const key = earlyKey(owner, input);
  while (await queue.getMark(key)) await sleep(POLL_MS, undefined, { signal });
  const document = await StoredDocument.read(store, key).catch(undefinedIfDamaged);
  return document ?? records.read<Draft>(`${key}.draft`).catch(undefinedIfDamaged);
}

/**
 * Parses uploads that no request has named yet, and stores what it read for their group's job to
 * find. It fills no cache and starts no OCR, since the request may yet forbid either.
 */
export async function parseEarly(
  context: WorkerContext,
  owner: Owner,
  number: number,
  signal: AbortSignal,
): Promise<void> {
  const { store, records, queue, settings } = context;
  const keys = new OwnerKeys(owner);
  const isWanted = () => store.stat(keys.early("wanted"));
  // Once only: a file that takes its worker down is left to its group's job, which counts attempts.
  if (!(await isWanted()) || !(await store.create(keys.early(`begun/${number}`), ""))) return;
  const files = await records.read<Attachment[]>(keys.early(`files/${number}`));
  const endsAt = Date.now() + LONGEST_JOB_MS;

  async function parse(attachment: Attachment): Promise<void> {
    const input = parseInputOf(settings, attachment, required(attachment.content));
    const key = earlyKey(owner, input);
    const mark = () => queue.setMark(key, "parsing", MARK_MS);
    // Marked before it asks, so that this job and the group's cannot both begin.
    await mark();
    const timer = setInterval(() => mark().catch(() => {}), MARK_MS / 3);
    try {
      if (Date.now() > endsAt || !(await isWanted())) return;
      if (input.cacheEntries && (await readCached(context, owner.tenant, input.cacheEntries)))
        return;
      const parsed = await parseInChild(context, owner, input, { signal });
      if ("scans" in parsed) {
        if (!parsed.scanSources?.length) await records.write(`${key}.draft`, parsed);
      } else if (!parsed.hasTransientLoss) await store.put(key, StoredDocument.of(parsed).bytes);
    } finally {
      clearInterval(timer);
      await queue.setMark(key, "", 1);
    }
  }
  // The group's job meets the same error, and reports it.
  await pLimit(context.parsers + 1).map(files ?? [], (file) => parse(file).catch(() => {}));
}
