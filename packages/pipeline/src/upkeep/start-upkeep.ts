import { eraseBatch } from "../batches/erase-batch.ts";
import { expiryOf, findBatch } from "../batches/find-batch.ts";
import { sumOfGroups } from "../batches/shared-counts.ts";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import {
  ACTIVITIES,
  CACHE_FOLDER,
  CALLS_FOLDER,
  EXPIRY_FOLDER,
  expiryKey,
  ownerOfActivity,
  readExpiryName,
} from "../records/keys.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import { repeat } from "./repeat.ts";

const RESUME_CHECK_MS = 2000;
const LONGEST_EXPIRY_CHECK_MS = 30_000;
const LONGEST_SWEEP_MS = 600_000;
// A live call or write touches its blobs far more often than this.
const ABANDONED_MS = 3_600_000;

/** One that fails keeps none of the others waiting. */
async function forEach<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const errors: unknown[] = [];
  for (const item of items) await work(item).catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}

/** Finds the batches with work left whose jobs or counts the queue has lost, or never got. */
async function resumeForgottenBatches(context: Context): Promise<void> {
  const { store, queue } = context;
  for (const activity of ACTIVITIES) {
    const owners = (await store.list(activity)).map(ownerOfActivity);
    if (owners.length === 0) continue;
    // Two looks, as one can fall between a job and the job that it adds.
    const busy = new Set([...(await queue.busyOwners()), ...(await queue.busyOwners())]);
    await forEach(owners, async (owner) => {
      const lacksCounts = activity === "processing" && !(await sumOfGroups(context, owner));
      if (lacksCounts || !busy.has(owner.id)) await addTasks(context, owner, [{ kind: "resume" }]);
    });
  }
}

async function eraseExpiredBatches(context: Context): Promise<void> {
  await forEach(await context.store.list(EXPIRY_FOLDER), async (name) => {
    const { dueAt, owner } = readExpiryName(name);
    if (!(dueAt * 1000 <= Date.now())) return;
    const batch = await findBatch(context, owner).catch(undefinedIfDamaged);
    // An earlier time is that of a deletion, which no review puts off.
    if (batch && dueAt >= batch.record.expiresAt)
      await context.store.put(expiryKey(expiryOf(batch), owner), "", { synced: true });
    else await eraseBatch(context, owner);
    await context.store.remove(`${EXPIRY_FOLDER}/${name}`);
  });
}

/** A call's folder is left behind only when its process was killed. */
async function eraseAbandonedCalls({ store, settings }: Context): Promise<void> {
  const { callSeconds, ocrPageSeconds } = settings.limits;
  const before = Date.now() - (callSeconds + ocrPageSeconds) * 1000 * 2;
  for (const id of await store.list(CALLS_FOLDER)) {
    const folder = `${CALLS_FOLDER}/${id}`;
    let lastWrite = 0;
    for await (const blob of store.walk(folder)) lastWrite = Math.max(lastWrite, blob.modifiedAt);
    if (lastWrite > 0 && lastWrite < before) await store.removeFolder(folder);
  }
}

async function sweepStore({ store, settings }: Context): Promise<void> {
  const before = Date.now() - settings.cacheSeconds * 1000;
  for await (const { key, modifiedAt } of store.walk(CACHE_FOLDER)) {
    if (modifiedAt < before) await store.remove(key);
  }
  await store.sweep(Date.now() - ABANDONED_MS);
}

/** Starts the chores that every long-running process shares. Returns the function that stops them. */
export function startUpkeep(context: Context): () => Promise<void> {
  const { log, queue, settings } = context;
  /** A chore for one process at a time, run often enough for data that lives this long. */
  function shared(
    name: string,
    lifeSeconds: number,
    longestMs: number,
    chore: (context: Context) => Promise<void>,
  ): () => Promise<void> {
    const intervalMs = Math.min(Math.max(lifeSeconds * 500, 1000), longestMs);
    return repeat(log, name, intervalMs, async () => {
      if (await queue.claimMark(name.replaceAll(" ", "-"), intervalMs * 0.9)) await chore(context);
    });
  }
  const stops = [
    shared("resuming batches", Infinity, RESUME_CHECK_MS, resumeForgottenBatches),
    shared("erasing batches", settings.batchSeconds, LONGEST_EXPIRY_CHECK_MS, eraseExpiredBatches),
    shared("erasing calls", settings.limits.callSeconds, LONGEST_SWEEP_MS, eraseAbandonedCalls),
    shared("sweeping the store", settings.cacheSeconds || Infinity, LONGEST_SWEEP_MS, sweepStore),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
