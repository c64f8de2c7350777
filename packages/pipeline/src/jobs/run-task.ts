import { workOnRun } from "../answers/work-on-run.ts";
import { resumeBatch } from "../batches/resume-batch.ts";
import { sendWebhook } from "../batches/send-webhook.ts";
import type { Job } from "../groups/task.ts";
import { fetchFiles } from "./fetch-files.ts";
import { GroupWork } from "./group-work.ts";
import { parseEarly } from "./parse-early.ts";
import { parseFiles } from "./parse-files.ts";
import { readScan } from "./read-scan.ts";
import type { WorkerContext } from "./worker-context.ts";

export function runTask(
  context: WorkerContext,
  { owner, task }: Job,
  signal: AbortSignal,
): Promise<void> {
  switch (task.kind) {
    case "fetch":
      return GroupWork.run(context, { owner, task, signal }, fetchFiles);
    case "parse":
      return GroupWork.run(context, { owner, task, signal }, (work) =>
        parseFiles(work, task.files),
      );
    case "parse-early":
      return parseEarly(context, owner, task.number, signal);
    case "scan":
      return GroupWork.run(context, { owner, task, signal }, (work) => readScan(work, task));
    case "settle":
      // Every job on a group ends by settling it.
      return GroupWork.run(context, { owner, task, signal }, () => {});
    case "resume":
      return resumeBatch(context, owner);
    case "ask":
      return workOnRun(context, owner, signal);
    case "notify":
      return sendWebhook(context, owner, task.attempt, signal);
  }
}
