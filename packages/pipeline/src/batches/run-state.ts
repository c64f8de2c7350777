import { NO_USAGE } from "@attache/answers";
import type { AnswerProgress } from "@attache/protocol";
import type { Context } from "../context.ts";
import { addTasks } from "../groups/task.ts";
import { activityKey } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { Run, RunEnd, RunProgress } from "../records/run.ts";
import type { FoundBatch } from "./find-batch.ts";

export interface RunState {
  run: Run;
  /** Absent while it is running. */
  end?: RunEnd;
  progress: RunProgress;
}

const NOT_BEGUN = { run: 0, feedPages: 0, succeeded: 0, usage: NO_USAGE, isPriced: false };

/** Nothing for a batch that was never run. A damaged record only has work done again. */
export async function readRunState(
  { records }: Context,
  { keys }: FoundBatch,
): Promise<RunState | undefined> {
  const run = await records.read(keys.run).catch(undefinedIfDamaged);
  if (!run) return undefined;
  // The end is written last, so the progress that is read after it is final.
  const end = await records.read(keys.runEnd(run.number)).catch(undefinedIfDamaged);
  const stored = await records.read(keys.runProgress).catch(undefinedIfDamaged);
  const progress =
    stored?.run === run.number
      ? stored
      : { ...NOT_BEGUN, ...stored, run: run.number, nextSet: 0, failed: 0 };
  return { run, end, progress };
}

export function describeRun({ record }: FoundBatch, { end, progress }: RunState): AnswerProgress {
  const { usage, isPriced } = progress;
  const total = record.requests;
  // After a crash some answers are counted twice, until the run ends and counts again.
  const succeeded = Math.min(progress.succeeded, total);
  const failed = Math.min(end ? Infinity : progress.failed, total - succeeded);
  return {
    status: end?.status ?? "running",
    total,
    pending: total - succeeded - failed,
    succeeded,
    failed,
    not_asked: end ? Math.max(0, failed - progress.failed) : 0,
    usage,
    cost: isPriced ? (usage.cost ?? 0) : null,
    error: end?.error,
  };
}

/** Adds the job of a run that is waiting for one. */
export async function resumeRun(context: Context, owner: Owner): Promise<void> {
  if (await context.store.stat(activityKey("answering", owner)))
    await addTasks(context, owner, [{ kind: "ask" }], { rerunIfRunning: true });
}

/** The job sees the end within a second, and keeps the replies that are under way. */
export async function cancelRun(context: Context, batch: FoundBatch): Promise<void> {
  const state = await readRunState(context, batch);
  if (!state || state.end) return;
  const key = batch.keys.runEnd(state.run.number);
  await context.records.create(key, { status: "cancelled" }, { synced: true });
}
