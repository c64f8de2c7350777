import { writeFileSync } from "node:fs";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import type { BatchInput } from "../batch/batch-input.ts";
import { OutputFolder, REPORTS } from "../batch/output-folder.ts";
import { questionInput } from "../batch/question-input.ts";
import { type FolderFlags, readFolder } from "../batch/read-folder.ts";
import { requestInput } from "../batch/request-input.ts";
import { runBatch } from "../batch/run-batch.ts";
import { formatSummary } from "../batch/summary.ts";
import { PRINTED_LIST_LINES } from "../command/format-lists.ts";
import type { ServerFlags } from "../command/open-backend.ts";
import { openFolderBackend } from "../command/open-folder-backend.ts";
import { print } from "../command/print.ts";
import { overlayOf, type RequestFlags } from "../command/request-flags.ts";

export interface BatchFlags extends Partial<FolderFlags>, RequestFlags, ServerFlags {
  out: string;
  splitBytes?: number;
  splitRequests?: number;
  quotes?: boolean;
  json?: boolean;
}

async function openInput(
  environment: Environment,
  path: string | undefined,
  flags: BatchFlags,
  out: OutputFolder,
): Promise<BatchInput> {
  const { files, questions, system, systemFile, model, schema, quotes, password, cacheMarks } =
    flags;
  if (path !== undefined) {
    out.spare(path);
    if ([files, questions, system, systemFile].some((flag) => flag !== undefined)) {
      throw new UsageError("A requests file takes no --files, --questions or system prompt.");
    }
    if ([schema, quotes, password, cacheMarks].some((flag) => flag !== undefined)) {
      throw new UsageError(
        "--schema, --quotes, --password and --cache-marks need --files. A requests file has its own fields for them.",
      );
    }
    return requestInput(path, overlayOf(flags), readSettings(environment).limits);
  }
  if (!files || !questions || !model) {
    throw new UsageError("Give a requests file, or all of --files, --questions and --model.");
  }
  const folder = await readFolder(environment, { ...flags, files, questions }, out);
  return questionInput(folder, { ...flags, model });
}

/** Writes what it can. Any request that is not in a batch file makes the exit code 1. */
export async function batch(
  environment: Environment,
  path: string | undefined,
  flags: BatchFlags,
): Promise<void> {
  const out = new OutputFolder(flags.out);
  const input = await openInput(environment, path, flags, out);
  const backend = await openFolderBackend(environment, flags, out);
  const caps = { maxBytes: flags.splitBytes, maxRequests: flags.splitRequests };
  const { id, summary } = await runBatch({ backend, input, out, caps }).finally(backend.close);
  if (flags.server !== undefined) summary.batch_id = id;
  writeFileSync(out.stage(REPORTS.summary), formatSummary(summary));
  out.publish();
  if (summary.requests.failed > 0) process.exitCode = 1;
  await print(
    flags.json ? `${JSON.stringify(summary)}\n` : formatSummary(summary, PRINTED_LIST_LINES),
  );
}
