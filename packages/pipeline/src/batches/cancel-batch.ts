import { AttacheError, type ErrorInfo } from "@attache/protocol";
import type { Context } from "../context.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { upgradeBatch } from "../upgrade/upgrade-batch.ts";
import { endIfSettled } from "./end-if-settled.ts";
import type { FoundBatch } from "./find-batch.ts";
import { mapJournals } from "./map-journals.ts";
import { storesQuestions } from "./read-asked.ts";

/** Fails all that is still open with this error, and ends the batch. */
export async function abandonBatch(
  context: Context,
  batch: FoundBatch,
  error: ErrorInfo,
): Promise<void> {
  await mapJournals(context, batch, async ({ isClosed }, number) => {
    if (isClosed) return;
    const group = await OpenGroup.open(context, batch.owner, number, { mayBeLost: true });
    await group.abandon(error);
  });
  await endIfSettled(context, batch);
}

/** It can be repeated after an interruption. */
export async function cancelBatch(context: Context, batch: FoundBatch): Promise<void> {
  const { store, queue } = context;
  const { owner, keys, record } = batch;
  await upgradeBatch(context, owner, record);
  await store.create(keys.cancelled, "", { synced: true });
  await store.remove(keys.wanted);
  queue.publish({ owner: owner.id, kind: "stop" });
  // A job that stays is not wanted, and ends at once.
  await queue.drop(owner).catch(() => {});
  if (storesQuestions(batch)) return endIfSettled(context, batch);
  const message =
    "The batch was cancelled before this request was ready. Retry the batch to run it.";
  await abandonBatch(context, batch, new AttacheError("cancelled", message).toJSON());
}
