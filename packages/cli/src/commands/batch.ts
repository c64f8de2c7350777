import { writeFileSync } from "node:fs";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import type { BatchInput } from "../batch/batch-input.ts";
import { realPathOf } from "../batch/find-files.ts";
import { OutputFolder, REPORTS } from "../batch/output-folder.ts";
import { type QuestionFlags, questionInput } from "../batch/question-input.ts";
import { requestInput } from "../batch/request-input.ts";
import { runBatch } from "../batch/run-batch.ts";
import { formatSummary } from "../batch/summary.ts";
import { openBackend, type ServerFlags } from "../command/open-backend.ts";
import { print } from "../command/print.ts";
import { overlayOf, type RequestFlags } from "../command/request-flags.ts";

export interface BatchFlags extends Partial<QuestionFlags>, RequestFlags, ServerFlags {
  out: string;
  splitBytes?: number;
  splitRequests?: number;
  json?: boolean;
}

// Long enough for a run that was interrupted before a weekend.
const CACHE_SECONDS = 7 * 86_400;
const PRINTED_LIST_LINES = 10;

async function openInput(
  environment: Environment,
  path: string | undefined,
  flags: BatchFlags,
  out: OutputFolder,
): Promise<BatchInput> {
  const overlay = overlayOf(flags);
  const { files, questions, system, systemFile, model } = flags;
  for (const given of [path, questions, systemFile]) {
    if (given !== undefined && out.holds(realPathOf(given))) {
      throw new UsageError(`The results would replace ${given}. Choose another --out.`);
    }
  }
  if (path !== undefined) {
    if ([files, questions, system, systemFile].some((flag) => flag !== undefined)) {
      throw new UsageError("A requests file takes no --files, --questions or system prompt.");
    }
    return requestInput(path, overlay, readSettings(environment).limits);
  }
  if (!files || !questions || !model) {
    throw new UsageError("Give a requests file, or all of --files, --questions and --model.");
  }
  return questionInput({ ...flags, files, questions }, overlay, out.holds);
}

/** Writes what it can. Any request that is not in a batch file makes the exit code 1. */
export async function batch(
  environment: Environment,
  path: string | undefined,
  flags: BatchFlags,
): Promise<void> {
  const out = new OutputFolder(flags.out);
  const input = await openInput(environment, path, flags, out);
  out.claim();
  const ATTACHE_CACHE_TTL = environment.ATTACHE_CACHE_TTL || String(CACHE_SECONDS);
  const backend = await openBackend({ ...environment, ATTACHE_CACHE_TTL }, flags, out.workFolder);
  const caps = { maxBytes: flags.splitBytes, maxRequests: flags.splitRequests };
  const { id, summary } = await runBatch({ batches: backend.batches, input, out, caps }).finally(
    backend.close,
  );
  if (flags.server !== undefined) summary.batch_id = id;
  writeFileSync(out.stage(REPORTS.summary), formatSummary(summary));
  out.publish();
  if (summary.requests.failed > 0) process.exitCode = 1;
  await print(
    flags.json ? `${JSON.stringify(summary)}\n` : formatSummary(summary, PRINTED_LIST_LINES),
  );
}
