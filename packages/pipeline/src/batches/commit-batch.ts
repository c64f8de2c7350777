import { AttacheError, describeLimit } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { BatchRecord } from "../records/batch.ts";
import {
  activityKey,
  expiryKey,
  idempotencyKey,
  OwnerKeys,
  ownerOfActivity,
} from "../records/keys.ts";
import { batchOwner, type Owner } from "../records/owner.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";

// A batch whose process was killed before it was accepted is erased after this long. No upload may take as long.
const UNFINISHED_SECONDS = 6 * 3600;

async function checkRoom({ store, settings }: Context, owner: Owner): Promise<void> {
  await store.checkRoom();
  const processing = (await store.list("processing")).map(ownerOfActivity);
  const waiting = processing.filter(({ tenant }) => tenant === owner.tenant).length;
  if (waiting >= settings.limits.waitingBatches) {
    throw new AttacheError(
      "overloaded",
      `Your unfinished batches have reached ${describeLimit("waitingBatches", settings.limits)}. Retry when one has ended.`,
      { retryAfterSeconds: 10 },
    );
  }
}

/** Checks that a batch can be taken now, and schedules its erasure in case it is never accepted. */
export async function beginBatch(
  context: Context,
  owner: Owner,
  idempotencyEntry: string | undefined,
): Promise<{ expiry: string; isRepeat: boolean }> {
  const { store, queue } = context;
  await queue.check();
  // A repeat adds no batch, and its sender may not yet know the id of the first.
  const isRepeat =
    idempotencyEntry !== undefined &&
    (await store.stat(idempotencyKey(owner.tenant, idempotencyEntry))) !== undefined;
  if (!isRepeat) await checkRoom(context, owner);
  const expiry = expiryKey(Math.floor(Date.now() / 1000) + UNFINISHED_SECONDS, owner);
  await store.put(expiry, "");
  return { expiry, isRepeat };
}

/**
 * Accepts a new batch that is wholly stored. Anyone who holds its record may do this, more than once.
 * Upkeep starts a batch that has no jobs.
 */
export async function publishBatch(
  { store, records, log }: Context,
  { owner, keys, record }: FoundBatch,
): Promise<void> {
  if (await store.stat(keys.batch)) return;
  await store.create(activityKey("processing", owner), "", { synced: true });
  await records.create(keys.batch, record, { synced: true });
  const { requests, attachments } = record;
  log.info({ batch_id: owner.id, requests, attachments }, "batch accepted");
}

/** The batch that holds an idempotency key: this one, or an earlier one with the same body. */
export async function claimIdempotencyKey(
  { store, records }: Context,
  tenant: string,
  entry: string,
  claim: { fingerprint: string; batch: BatchRecord },
): Promise<BatchRecord> {
  const key = idempotencyKey(tenant, entry);
  while (!(await records.create(key, claim, { synced: true }))) {
    const earlier = await records.read(key).catch((error) => {
      undefinedIfDamaged(error);
      return store.remove(key);
    });
    if (!earlier) continue;
    const { plan } = new OwnerKeys(batchOwner(tenant, earlier.batch.id));
    if (earlier.batch.expiresAt * 1000 <= Date.now() || !(await store.stat(plan))) {
      await store.remove(key);
    } else if (earlier.fingerprint === claim.fingerprint) {
      return earlier.batch;
    } else {
      throw new AttacheError(
        "conflict",
        "This Idempotency-Key was used with another body. Send that body, or use a new key.",
      );
    }
  }
  return claim.batch;
}
