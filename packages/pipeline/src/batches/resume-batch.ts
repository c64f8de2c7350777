import type { Context } from "../context.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { addTasks } from "../groups/task.ts";
import { tasksOfGroup } from "../groups/tasks-of-group.ts";
import { activityKey } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Owner } from "../records/owner.ts";
import { upgradeBatch } from "../upgrade/upgrade-batch.ts";
import { cancelBatch } from "./cancel-batch.ts";
import { endIfSettled, tidyAndCount } from "./end-if-settled.ts";
import { findBatch } from "./find-batch.ts";
import { resumeRun } from "./run-state.ts";
import { scheduleWebhook } from "./send-webhook.ts";
import { announceCounts } from "./shared-counts.ts";

/** Adds a job for whatever the store says that the batch still lacks. */
export async function resumeBatch(context: Context, owner: Owner): Promise<void> {
  const { store } = context;
  const batch = await findBatch(context, owner);
  if (!batch) return;
  const { keys, record } = batch;
  if (await store.stat(activityKey("notifying", owner))) {
    const failures = await store.list(keys.subfolder("deliveries"));
    await scheduleWebhook(context, owner, failures.length + 1);
  }
  await resumeRun(context, owner);
  if (!(await store.stat(activityKey("processing", owner)))) return;
  if (await store.stat(keys.cancelled)) return cancelBatch(context, batch);
  await upgradeBatch(context, owner, record);

  const counts = await tidyAndCount(context, batch);
  const open = [...counts.keys()].filter((number) => counts[number]?.open);
  if (open.length === 0) return endIfSettled(context, batch);
  // First: if the queue is emptied while jobs are being added, the counts go with them.
  await announceCounts(context, owner, counts);
  const tasks = await mapStored(open, async (number) => {
    const group = await OpenGroup.open(context, owner, number);
    return tasksOfGroup(number, group.record, group.journal);
  });
  await addTasks(context, owner, tasks.flat());
}
