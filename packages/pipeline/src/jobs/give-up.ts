import type { ErrorInfo } from "@attache/protocol";
import { stopRun } from "../answers/work-on-run.ts";
import { abandonBatch } from "../batches/cancel-batch.ts";
import { findBatch } from "../batches/find-batch.ts";
import { isOutage } from "../groups/failure-of.ts";
import type { Job } from "../groups/task.ts";
import { ACTIVITIES, activityKey } from "../records/keys.ts";
import type { Owner } from "../records/owner.ts";
import { GroupWork } from "./group-work.ts";
import type { WorkerContext } from "./worker-context.ts";

type Remedy = () => Promise<void>;

/** The ways to end a job's work with an error, from the least loss to the most. */
function remediesOf(
  context: WorkerContext,
  { owner, task }: Job,
  error: ErrorInfo,
  signal: AbortSignal,
): Remedy[] {
  const ofBatch = owner.kind === "batch" ? batchRemedies(context, owner, error) : [];
  switch (task.kind) {
    case "notify":
      return [() => context.store.remove(activityKey("notifying", owner))];
    case "ask":
      return [
        () => stopRun(context, owner, error),
        () => context.store.remove(activityKey("answering", owner)),
      ];
    case "parse-early":
      return [];
    case "resume":
      return ofBatch;
    case "fetch":
    case "parse":
    case "scan":
    case "settle": {
      const run = (work: (work: GroupWork) => Promise<void> | void) => () =>
        GroupWork.run(context, { owner, task, signal, mayBeLost: true }, work);
      const endFiles = run((work) => {
        for (const attachment of work.openAttachments) work.end(attachment, { error });
      });
      const endGroup = run(({ group }) => group.abandon(error));
      return task.kind === "settle" ? [endGroup, ...ofBatch] : [endFiles, endGroup, ...ofBatch];
    }
  }
}

function batchRemedies(context: WorkerContext, owner: Owner, error: ErrorInfo): Remedy[] {
  return [
    async () => {
      const batch = await findBatch(context, owner);
      if (batch) await abandonBatch(context, batch, error);
    },
    // Even the batch's own record is unusable. It stays until it is deleted, or expires.
    async () => {
      for (const activity of ACTIVITIES) await context.store.remove(activityKey(activity, owner));
    },
  ];
}

/** Ends the work of a job that fails by its own fault, so that its requests get an error. */
export async function giveUp(
  context: WorkerContext,
  job: Job,
  error: ErrorInfo,
  signal: AbortSignal,
): Promise<void> {
  for (const remedy of remediesOf(context, job, error, signal)) {
    try {
      return await remedy();
    } catch (failure) {
      if (isOutage(failure) || signal.aborted) throw failure;
    }
  }
}
