import { AttacheError } from "@attache/protocol";
import { eraseFolder } from "../batches/erase-batch.ts";
import type { Context } from "../context.ts";
import { failureOf, isOutage } from "../groups/failure-of.ts";
import { faultMark, type Job } from "../groups/task.ts";
import { OwnerKeys } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { refuseForeignStore } from "../upkeep/store-identity.ts";
import { giveUp } from "./give-up.ts";
import { runTask } from "./run-task.ts";
import type { WorkerContext } from "./worker-context.ts";

const FAULT_MS = 10_000;
/** For a job that fails by its own fault. In an outage, it waits for as long as that lasts. */
const TRIES = 3;

/** Whether the owner's files are no longer wanted. */
export async function isStopped({ store }: Context, owner: Owner): Promise<boolean> {
  return !(await store.stat(new OwnerKeys(owner).wanted));
}

async function isGone(context: Context, owner: Owner): Promise<boolean> {
  if (!(await isStopped(context, owner))) return false;
  return owner.kind === "call" || !(await context.store.stat(new OwnerKeys(owner).batch));
}

function isUnwanted(context: Context, { owner, task }: Job): Promise<boolean> {
  return "group" in task ? isStopped(context, owner) : isGone(context, owner);
}

async function runOrGiveUp(context: WorkerContext, job: Job, signal: AbortSignal): Promise<void> {
  const { owner, task, trace } = job;
  for (let count = 1; !(await isUnwanted(context, job)); count++) {
    try {
      return await context.telemetry.inSpan(task.kind, trace, () => runTask(context, job, signal));
    } catch (error) {
      if (await isUnwanted(context, job)) return;
      if (isOutage(error) || signal.aborted) throw error;
      if (count < TRIES) continue;
      const failure = failureOf(context, owner, error);
      context.log.warn(
        { [`${owner.kind}_id`]: owner.id, job: task.kind, code: failure.code },
        "job given up",
      );
      return giveUp(context, job, failure, signal);
    }
  }
}

/** Runs a job, and throws when it should run again. */
export async function runJob(context: WorkerContext, job: Job, signal: AbortSignal): Promise<void> {
  const { owner } = job;
  await runOrGiveUp(context, job, signal).catch(async (error) => {
    if (owner.kind === "call" && error instanceof AttacheError && !signal.aborted) {
      await context.queue.setMark(faultMark(owner), error.message, FAULT_MS);
    }
    throw error;
  });
  if (!(await isGone(context, owner))) return;
  // This process may have lost sight of the store, and must then leave the job to another.
  await refuseForeignStore(context);
  // Only an absence seen in the right store counts: a volume that came back holds live work.
  if (!(await isGone(context, owner))) return;
  // The owner was erased, perhaps while this job was still writing to its folder.
  await eraseFolder(context, owner);
  if (owner.kind === "batch") await context.queue.removeCounts(owner);
}
