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
  /** Its number is 0 before the first. */
  run: Run;
  end?: RunEnd;
  isRunning: boolean;
  progress: RunProgress;
}

export const NOT_BEGUN: RunProgress = {
  run: 0,
  nextSet: 0,
  feedPages: 0,
  succeeded: 0,
  failed: 0,
  usage: NO_USAGE,
  isPriced: false,
};

/** A damaged record only has work done again. */
export async function readRunState({ records }: Context, { keys }: FoundBatch): Promise<RunState> {
  const ordered = await records.read(keys.run).catch(undefinedIfDamaged);
  const run = ordered ?? { number: 0 };
  // The end is written last, so the progress that is read after it is final.
  const end = ordered && (await records.read(keys.runEnd(run.number)).catch(undefinedIfDamaged));
  const progress = ordered && (await records.read(keys.runProgress).catch(undefinedIfDamaged));
  return { run, end, isRunning: run.number > 0 && !end, progress: progress ?? NOT_BEGUN };
}

/** Nothing for a batch that was never run. */
export function describeRun({ record }: FoundBatch, state: RunState): AnswerProgress | undefined {
  const { run, end, progress } = state;
  if (run.number === 0) return undefined;
  const { usage, isPriced } = progress;
  const total = record.requests;
  // A job of format 2 that was killed has counted some answers twice.
  const succeeded = Math.min(progress.succeeded, total);
  // A new run asks again what failed before.
  const failed =
    end || progress.run === run.number ? Math.min(progress.failed, total - succeeded) : 0;
  const open = total - succeeded - failed;
  return {
    status: end?.status ?? "running",
    total,
    pending: end ? 0 : open,
    succeeded,
    failed: end ? failed + open : failed,
    not_asked: end ? open : 0,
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

/** The job sees the end within a second, and drops the calls that are under way. */
export async function cancelRun(context: Context, batch: FoundBatch): Promise<void> {
  const { run, isRunning } = await readRunState(context, batch);
  if (!isRunning) return;
  await context.records.create(
    batch.keys.runEnd(run.number),
    { status: "cancelled" },
    { synced: true },
  );
}
