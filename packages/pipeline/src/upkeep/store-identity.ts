import { randomUUID } from "node:crypto";
import { AttacheError } from "@attache/protocol";
import type { Context } from "../context.ts";
import { IDENTITY_KEY } from "../records/keys.ts";
import { type Records, undefinedIfDamaged } from "../records/records.ts";
import { repeat } from "./repeat.ts";

const STORE_MARK = "store-identity";
const ANNOUNCE_MS = 2000;
const ANNOUNCEMENT_LIFE_MS = 60_000;

function readIdentity(records: Records): Promise<{ id: string } | undefined> {
  return records.read(IDENTITY_KEY).catch(undefinedIfDamaged);
}

/** Keeps telling the queue which store the API writes to. Returns the function that stops. */
export function announceStore({ records, queue, log }: Context): () => Promise<void> {
  return repeat(log, "announcing the store", ANNOUNCE_MS, async () => {
    const { id } =
      (await readIdentity(records)) ??
      (await records.keepFirst(IDENTITY_KEY, { id: randomUUID() }));
    await queue.setMark(STORE_MARK, id, ANNOUNCEMENT_LIFE_MS);
  });
}

function storeNotShared(cause: string): AttacheError {
  return new AttacheError(
    "unavailable",
    `${cause} Give the API and its workers the same ATTACHE_DATA_DIR or ATTACHE_S3_URL.`,
  );
}

/** Fails when the API is known to write to another store, where this process cannot see its work. */
export async function refuseForeignStore({ records, queue }: Context): Promise<void> {
  const announced = await queue.getMark(STORE_MARK);
  if (announced === undefined || announced === (await readIdentity(records))?.id) return;
  throw storeNotShared("This worker cannot see the API's store, and does no work.");
}

/** Fails unless this process sees the API's store. */
export async function checkSharedStore(context: Context): Promise<void> {
  await refuseForeignStore(context);
  if (await readIdentity(context.records)) return;
  throw storeNotShared("No API has used this store yet, so this worker takes no jobs.");
}
