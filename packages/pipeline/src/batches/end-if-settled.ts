import type { Context } from "../context.ts";
import { eraseInputs } from "../groups/erase-inputs.ts";
import type { GroupCounts } from "../groups/journal.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { activityKey } from "../records/keys.ts";
import type { FoundBatch } from "./find-batch.ts";
import { mapJournals } from "./map-journals.ts";
import { storesQuestions } from "./read-asked.ts";
import { endStatusOf, progressOf, sumCounts } from "./read-progress.ts";
import { resumeRun } from "./run-state.ts";
import { scheduleWebhook } from "./send-webhook.ts";

/** Counts each group in the store, and erases the inputs that a killed job left after an outcome. */
export async function tidyAndCount(context: Context, batch: FoundBatch): Promise<GroupCounts[]> {
  const withBytes = new Set(await context.store.list(batch.keys.subfolder("bytes")));
  return mapJournals(context, batch, async (journal, number) => {
    if ([...journal.outcomes].some(([id, { error }]) => !error && withBytes.has(id))) {
      const group = await OpenGroup.open(context, batch.owner, number, { mayBeLost: true });
      await eraseInputs(
        context,
        group,
        group.record.attachments.filter(({ id }) => withBytes.has(id)),
      );
    }
    return journal.counts();
  });
}

/** Ends the batch if the store says that no group is open. It can be repeated after an interruption. */
export async function endIfSettled(context: Context, batch: FoundBatch): Promise<void> {
  const { store, records, queue, log } = context;
  const { owner, keys, record } = batch;
  const processing = activityKey("processing", owner);
  if (!(await store.stat(processing))) return;
  const sum = sumCounts(await tidyAndCount(context, batch));
  const status = await endStatusOf(context, batch);
  // A cancel leaves the files of a question batch open, for a later run to read.
  if (sum.open > 0 && !(status === "cancelled" && storesQuestions(batch))) return;
  const progress = await progressOf(context, batch, sum, status);
  if (await records.create(keys.end, progress, { synced: true })) {
    log.info({ batch_id: owner.id, ...progress }, "batch ended");
  }
  // If the queue is away, upkeep adds the webhook's job later, and the counts expire.
  if (record.hasWebhook) {
    await store.create(activityKey("notifying", owner), "", { synced: true });
    await scheduleWebhook(context, owner, 1).catch(() => {});
  }
  await resumeRun(context, owner).catch(() => {});
  await store.removeFolder(keys.subfolder("early"));
  await store.remove(processing);
  await queue.removeCounts(owner).catch(() => {});
}
