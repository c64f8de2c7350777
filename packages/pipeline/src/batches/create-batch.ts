import { createHash } from "node:crypto";
import type { Context } from "../context.ts";
import { UNTOUCHED } from "../groups/journal.ts";
import { addTasks } from "../groups/task.ts";
import type { Attachment } from "../records/attachment.ts";
import type { BatchRecord, Defaults, Webhook } from "../records/batch.ts";
import { expiryKey, OwnerKeys } from "../records/keys.ts";
import { batchOwner, newOwner, type Owner } from "../records/owner.ts";
import { FORMAT_VERSION } from "../records/records.ts";
import { beginBatch, claimIdempotencyKey, publishBatch } from "./commit-batch.ts";
import { endIfSettled } from "./end-if-settled.ts";
import { eraseBatch, eraseSoon } from "./erase-batch.ts";
import type { FoundBatch } from "./find-batch.ts";
import { GroupWriter } from "./group-writer.ts";
import { announceCounts, sumOfGroups } from "./shared-counts.ts";

/** A batch's folder while it is being written. Nobody sees it, though its files may be parsed. */
export interface NewBatch {
  owner: Owner;
  keys: OwnerKeys;
  groups: GroupWriter;
}

export interface BatchContents
  extends Pick<BatchRecord, "name" | "firstFiles" | "retryOf" | "asked" | "metadata" | "warnings"> {
  /** Where its groups hold none. */
  requests?: number;
  /** The attachments that may have changed since their group was written. */
  amended: Attachment[];
  webhook?: Webhook;
  /** Tells a repeat of this body from another, when there is an idempotency key. */
  fingerprint?: string;
}

export interface NewBatchOptions {
  defaults: Defaults;
  idempotencyKey?: string;
}

async function storeContents(
  { records, store, settings }: Context,
  { owner, keys, groups }: NewBatch,
  { amended, webhook, fingerprint: _fingerprint, ...described }: BatchContents,
): Promise<Omit<BatchRecord, "defaults">> {
  await groups.finish();
  const createdAt = Math.floor(Date.now() / 1000);
  const expiresAt = createdAt + Math.ceil(settings.batchSeconds);
  const expiry = expiryKey(expiresAt, owner);
  await records.write(keys.plan, {
    groups: groups.planned,
    amended: Object.fromEntries(amended.map(({ id, pages, cache }) => [id, { pages, cache }])),
  });
  if (webhook) await records.write(keys.webhook, webhook, { synced: true });
  await store.put(expiry, "");
  await store.sync([keys.wanted, keys.plan, expiry]);
  return {
    version: FORMAT_VERSION,
    ...described,
    id: owner.id,
    createdAt,
    expiresAt,
    requests: described.requests ?? groups.planned.reduce((sum, { requests }) => sum + requests, 0),
    attachments: groups.attachments,
    chunks: groups.planned.length,
    hasWebhook: webhook !== undefined,
  };
}

/** The batch is safe in the store before its jobs are added. Upkeep starts it if they are not. */
async function publishAndStart(context: Context, batch: FoundBatch, groups: GroupWriter) {
  const { owner } = batch;
  await announceCounts(
    context,
    owner,
    groups.planned.map(() => UNTOUCHED),
  ).catch(() => {});
  await publishBatch(context, batch);
  async function start(): Promise<void> {
    await addTasks(context, owner, await groups.remainingTasks(), { rerunIfRunning: true });
    if ((await sumOfGroups(context, owner))?.open === 0) await endIfSettled(context, batch);
  }
  await start().catch(() => {});
}

/** Has `write` fill a new batch, and accepts it. One that fails leaves nothing behind. */
export async function createBatch(
  context: Context,
  tenant: string,
  { defaults, idempotencyKey }: NewBatchOptions,
  write: (newBatch: NewBatch) => Promise<BatchContents>,
): Promise<FoundBatch> {
  const { store, log } = context;
  const owner = newOwner("batch", tenant);
  const keys = new OwnerKeys(owner);
  const idempotencyEntry = idempotencyKey
    ? createHash("sha256").update(idempotencyKey).digest("hex")
    : undefined;
  const { expiry: unfinishedExpiry, isRepeat } = await beginBatch(context, owner, idempotencyEntry);
  const groups = new GroupWriter(context, owner, defaults, !isRepeat);
  const newBatch = { owner, keys, groups };
  const expiries = [unfinishedExpiry];
  async function discard(): Promise<void> {
    try {
      await groups.early.stop().catch(() => {});
      await eraseBatch(context, owner);
      if (groups.hasStartedJobs) await eraseSoon(context, owner);
      for (const expiry of expiries) await store.remove(expiry);
    } catch (error) {
      log.warn(
        { err: error, batch_id: owner.id },
        "erasing a refused batch failed; upkeep will do it",
      );
    }
  }
  try {
    await store.put(keys.wanted, "");
    const contents = await write(newBatch);
    let record: BatchRecord = {
      ...(await storeContents(context, newBatch, contents)),
      defaults,
      idempotencyEntry,
    };
    expiries.push(expiryKey(record.expiresAt, owner));
    if (idempotencyEntry && contents.fingerprint) {
      const claim = { fingerprint: contents.fingerprint, batch: record };
      record = await claimIdempotencyKey(context, tenant, idempotencyEntry, claim);
    }
    const holder = batchOwner(tenant, record.id);
    const batch = { owner: holder, keys: new OwnerKeys(holder), record };
    if (record.id === owner.id) {
      await store.remove(unfinishedExpiry);
      await publishAndStart(context, batch, groups);
    } else {
      await discard();
      await publishBatch(context, batch);
    }
    return batch;
  } catch (error) {
    await discard();
    throw error;
  }
}
