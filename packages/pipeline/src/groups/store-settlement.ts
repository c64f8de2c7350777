import type { Context } from "../context.ts";
import type { Group, Settlement } from "../records/group.ts";
import { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { storeWasAway } from "./failure-of.ts";
import type { StoredResult } from "./settle-request.ts";

/** The group that a settlement is for. `mayBeLost` says that the store need not have its record. */
export interface GroupPlace {
  owner: Owner;
  number: number;
  record: Group;
  mayBeLost: boolean;
}

/** Fails if any of what a settlement names was written while the volume was away. */
async function syncNamed(
  { store }: Context,
  { owner, number, record, mayBeLost }: GroupPlace,
  { downloads = {}, outcomes = {}, results }: Settlement,
): Promise<void> {
  const keys = new OwnerKeys(owner);
  // An empty mount point holds what was just written, but not the group. Asked first, as the
  // volume may come back in between.
  if (!mayBeLost && !(await store.stat(keys.group(number)))) throw storeWasAway();
  const parsed = Object.keys(outcomes).filter((id) => !outcomes[id]?.error);
  const missing = await store.sync([
    ...Object.keys(downloads).map((id) => keys.bytes(id)),
    ...parsed.map((id) => keys.document(id)),
    ...(results ? [keys.results(results)] : []),
  ]);
  // No job can remake a Document that came with its outcome, so waiting for it would never end.
  const cameWithOutcome = (key: string) =>
    record.attachments.some(({ id, outcome }) => outcome && key === keys.document(id));
  if (!missing.every(cameWithOutcome)) throw storeWasAway();
}

/** Says whether it was stored: another job may have taken the number first. */
export async function storeSettlement(
  context: Context,
  group: GroupPlace,
  sequence: number,
  settlement: Settlement,
  results: StoredResult[],
): Promise<boolean> {
  const { records, store, telemetry, log } = context;
  const { owner, number } = group;
  const keys = new OwnerKeys(owner);
  const resultsKey = settlement.results && keys.results(settlement.results);
  if (resultsKey) await records.write(resultsKey, results);
  // A batch's inputs are erased next, so all that the settlement names must outlive a power cut.
  const synced = owner.kind === "batch";
  if (synced) await syncNamed(context, group, settlement);
  if (!(await records.create(keys.settlement(number, sequence), settlement, { synced }))) {
    if (resultsKey) await store.remove(resultsKey);
    return false;
  }
  for (const [attachment, { error }] of Object.entries(settlement.outcomes ?? {})) {
    if (!error || error.code === "cancelled") continue;
    telemetry.failed("attachment", error.code);
    log.info({ [`${owner.kind}_id`]: owner.id, attachment, code: error.code }, "attachment failed");
  }
  for (const result of results)
    if ("error" in result) telemetry.failed("request", result.error.code);
  return true;
}
