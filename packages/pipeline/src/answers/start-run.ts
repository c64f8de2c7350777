import type { FoundBatch } from "../batches/find-batch.ts";
import { readEnd } from "../batches/read-progress.ts";
import { readRunState, resumeRun } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { activityKey } from "../records/keys.ts";
import { spendingOf } from "./estimate-run.ts";
import { requireUpstream } from "./work-on-run.ts";

/** Has the files that a cancel left unread be read. Cut short at any step, it can be repeated. */
async function reopenBatch(context: Context, { owner, keys }: FoundBatch): Promise<void> {
  const { store } = context;
  const processing = () => store.create(activityKey("processing", owner), "", { synced: true });
  await store.remove(keys.cancelled);
  await store.put(keys.wanted, "", { synced: true });
  await processing();
  await store.remove(keys.end);
  // Upkeep may have ended the batch in between.
  await processing();
  await addTasks(context, owner, [{ kind: "resume" }], { rerunIfRunning: true }).catch(() => {});
}

/**
 * Starts a run, unless one is under way or every request has its answer. A limit holds for that
 * run and all later ones, until another is given. Null lifts it.
 */
export async function startRun(
  context: Context,
  batch: FoundBatch,
  limit: number | null | undefined,
): Promise<void> {
  const { store, records, queue } = context;
  const { owner, keys, record } = batch;
  requireUpstream(context);
  const { run, isRunning, progress } = await readRunState(context, batch);
  const end = await readEnd(context, batch);
  const maxCost = limit === undefined ? run.maxCost : (limit ?? undefined);
  // The models of plain requests are known only once they are prepared.
  if (maxCost && (record.asked || end)) await spendingOf(context, batch, maxCost);
  const isNew = !isRunning && (run.number === 0 || progress.succeeded < record.requests);
  if (isNew) {
    await queue.check();
    await store.checkRoom();
    if (end?.reading?.pending) await reopenBatch(context, batch);
  }
  if (isNew || maxCost !== run.maxCost)
    await records.write(
      keys.run,
      { number: run.number + Number(isNew), maxCost },
      { synced: true },
    );
  if (!isNew && !isRunning) return;
  await store.create(activityKey("answering", owner), "", { synced: true });
  // Upkeep adds the job if the queue is away.
  await resumeRun(context, owner).catch(() => {});
}
