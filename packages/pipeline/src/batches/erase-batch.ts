import type { Context } from "../context.ts";
import type { Attempt } from "../records/attachment.ts";
import {
  ACTIVITIES,
  activityKey,
  cacheKey,
  expiryKey,
  idempotencyKey,
  OwnerKeys,
} from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import { cacheEntriesOfAttempt } from "../upgrade/first-format.ts";

const TOMBSTONE_SECONDS = 5;

/** Has upkeep erase the batch again shortly, after any job that was still writing to it. */
export function eraseSoon({ store }: Context, owner: Owner): Promise<void> {
  return store.put(expiryKey(Math.floor(Date.now() / 1000) + TOMBSTONE_SECONDS, owner), "");
}

/** Removes an owner's folder and, for a batch, the cache entries of its files. */
export async function eraseFolder({ store, records }: Context, owner: Owner): Promise<void> {
  const keys = new OwnerKeys(owner);
  const attempts = keys.subfolder("attempts");
  await mapStored(owner.kind === "batch" ? await store.list(attempts) : [], async (name) => {
    const attempt = await records.read<Attempt>(`${attempts}/${name}`).catch(undefinedIfDamaged);
    for (const entry of cacheEntriesOfAttempt(attempt))
      await store.remove(cacheKey(owner.tenant, entry));
  });
  await store.removeFolder(keys.folder);
}

/** Removes all that is kept of a batch, and writes nothing. It can be repeated after an interruption. */
export async function eraseBatch(context: Context, owner: Owner): Promise<void> {
  const { store, records, queue } = context;
  const keys = new OwnerKeys(owner);
  const entry = (await records.read(keys.batch).catch(undefinedIfDamaged))?.idempotencyEntry;
  await store.remove(keys.wanted);
  await store.remove(keys.plan);
  if (entry) {
    const key = idempotencyKey(owner.tenant, entry);
    const holder = (await records.read(key).catch(undefinedIfDamaged))?.batch.id;
    if ((holder ?? owner.id) === owner.id) await store.remove(key);
  }
  await store.remove(keys.batch);
  queue.publish({ owner: owner.id, kind: "stop" });
  for (const activity of ACTIVITIES) await store.remove(activityKey(activity, owner));
  await eraseFolder(context, owner);
  // A job that stays finds its batch gone, and ends at once.
  await queue.drop(owner).catch(() => {});
}
