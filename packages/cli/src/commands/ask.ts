import { join } from "node:path";
import {
  chooseEndpoint,
  type FolderJob,
  FolderRun,
  formatCost,
  requireKey,
} from "@attache/answers";
import { sourceFileOf } from "@attache/library/source-file";
import { AttacheError } from "@attache/protocol";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import { formatEstimate } from "../ask/format-estimate.ts";
import { finishAnswers, isAnswerFile, writeAnswers } from "../ask/write-answers.ts";
import { OutputFolder, REPLIES_FOLDER } from "../batch/output-folder.ts";
import { ProgressBar } from "../batch/progress-bar.ts";
import { type FolderFlags, readFolder } from "../batch/read-folder.ts";
import type { ServerFlags } from "../command/open-backend.ts";
import { openFolderBackend } from "../command/open-folder-backend.ts";
import { print, printNote } from "../command/print.ts";
import { checkTarget, optionsOf, type RequestFlags } from "../command/request-flags.ts";
import { finishOnSignal } from "../command/stop-signals.ts";

type JobFlags = Pick<
  FolderJob,
  | "rows"
  | "via"
  | "concurrency"
  | "maxCost"
  | "price"
  | "retryFailed"
  | "askAgain"
  | "maxQueuedTokens"
>;

export interface AskFlags extends FolderFlags, RequestFlags, ServerFlags, JobFlags {
  model: string;
  out: string;
  baseUrl?: string;
  timeout?: number;
  questionsPerCall?: number;
  temperature?: number;
  reasoningEffort?: string;
  splitBytes?: number;
  splitRequests?: number;
  dryRun?: boolean;
  json?: boolean;
}

/** What is refused before anything is sent is the fault of a flag. */
async function asUsage<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (!(cause instanceof AttacheError) || cause.status >= 500) throw cause;
    const remedy =
      {
        max_cost: " Give --price.",
        base_url: " (--base-url)",
        ask_again: " Choose another --out, or give --ask-again to pay for those files again.",
      }[cause.param ?? ""] ?? "";
    throw new UsageError(cause.message + remedy, { cause });
  }
}

export async function ask(environment: Environment, flags: AskFlags): Promise<void> {
  const { model, baseUrl, maxTokens, temperature, reasoningEffort } = flags;
  const { cacheMarks, questionsPerCall } = flags;
  const asking = { maxTokens, temperature, reasoningEffort, cacheMarks, questionsPerCall };
  const target = checkTarget(flags.target);
  const endpoint = await asUsage(() => chooseEndpoint({ model, target, baseUrl }, environment));
  if (!flags.dryRun) await asUsage(() => requireKey(endpoint));
  const out = new OutputFolder(flags.out, isAnswerFile);
  const { files, passwords, notes, ...prompts } = await readFolder(environment, flags, out);
  const options = optionsOf(flags);
  const backend = await openFolderBackend(environment, flags, out);
  const reading = { backend, options, passwords, passwordSource: "--password" };
  const bar = new ProgressBar();
  const warnings = new Set<string>();
  try {
    const run: FolderRun = await asUsage(() =>
      FolderRun.open({
        ...flags,
        inquiry: { ...prompts, ...asking, options },
        endpoint,
        files: files.map((file) => sourceFileOf(file, reading)),
        tools: backend.tokens,
        folder: join(out.path, REPLIES_FOLDER),
        scratch: backend.folder && join(backend.folder, "sending"),
        timeoutSeconds: flags.timeout ?? readSettings(environment).limits.modelSeconds,
        maxBytes: flags.splitBytes,
        maxRequests: flags.splitRequests,
        onWarning: (path, { message, code }) =>
          warnings.add(`${path ? `${path}: ` : ""}${message} [${code}]`),
        onProgress(step, done, total) {
          if (!bar.isShown) return;
          const { cost } = run.spending.usage;
          const unit = { Reading: "files", Asking: "answers", Waiting: "requests" }[step];
          const spent = cost === undefined ? "" : `, ${formatCost(cost)} spent`;
          bar.show(step, done, total, unit + spent);
        },
      }),
    );
    if (flags.dryRun) {
      const estimate = await run.estimate();
      bar.stop();
      return await print(
        flags.json
          ? `${JSON.stringify({ model, ...estimate })}\n`
          : formatEstimate(estimate, model, [...warnings]),
      );
    }
    finishOnSignal(() => {
      bar.stop();
      printNote(
        "Sending no more, and waiting for the calls under way. Interrupt again to drop them.",
      );
      run.stop(
        new AttacheError("cancelled", "The command was interrupted. Run it again to go on."),
      );
    });
    const totals = await asUsage(() => writeAnswers(out, prompts.questions, run.answers()));
    bar.stop();
    if (run.stopped) printNote(run.stopped.message);
    const ending = { this_run: run.spending.usage, stopped: run.stopped?.toJSON() };
    await finishAnswers(
      out,
      { ...totals, ...ending, warnings: [...totals.warnings, ...[...warnings].sort()], notes },
      flags.json,
    );
  } finally {
    bar.stop();
    await backend.close();
  }
}
