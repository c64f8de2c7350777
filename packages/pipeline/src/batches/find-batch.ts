import { AttacheError } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { BatchRecord } from "../records/batch.ts";
import { OwnerKeys } from "../records/keys.ts";
import { batchOwner, isBatchId, type Owner } from "../records/owner.ts";
import { undefinedIfDamaged } from "../records/records.ts";

export interface FoundBatch {
  owner: Owner;
  keys: OwnerKeys;
  record: BatchRecord;
  /** Its expiry, where a review has put that off. */
  keptUntil?: number;
}

/** In Unix seconds. */
export function expiryOf({ record, keptUntil = 0 }: FoundBatch): number {
  return Math.max(record.expiresAt, keptUntil);
}

/** Nothing for a batch that is still being submitted, was deleted or has expired. */
export async function findBatch(context: Context, owner: Owner): Promise<FoundBatch | undefined> {
  const keys = new OwnerKeys(owner);
  const record = await context.records.read(keys.batch);
  if (!record) return undefined;
  const keptUntil =
    record.asked && (await context.records.read(keys.keptUntil).catch(undefinedIfDamaged));
  const batch = { owner, keys, record, keptUntil };
  return expiryOf(batch) * 1000 > Date.now() ? batch : undefined;
}

export async function openBatch(context: Context, tenant: string, id: string): Promise<FoundBatch> {
  const batch = isBatchId(id) && (await findBatch(context, batchOwner(tenant, id)));
  if (batch) return batch;
  throw new AttacheError("not_found", "No batch has this id. It may have expired or been deleted.");
}
