import type { Batch, Counts } from "@attache/protocol";
import type { Context } from "../context.ts";
import { type GroupCounts, UNTOUCHED } from "../groups/journal.ts";
import type { Progress } from "../records/batch.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { readingOfRequests } from "../upgrade/second-format.ts";
import { expiryOf, type FoundBatch } from "./find-batch.ts";
import { mapJournals } from "./map-journals.ts";
import { questionProgress } from "./question-progress.ts";
import { storesQuestions } from "./read-asked.ts";
import { describeRun, readRunState } from "./run-state.ts";
import { sumOfGroups } from "./shared-counts.ts";

export function sumCounts(groups: GroupCounts[]): GroupCounts {
  const sum = { ...UNTOUCHED };
  for (const name of Object.keys(sum) as (keyof GroupCounts)[]) {
    sum[name] = groups.reduce((total, counts) => total + counts[name], 0);
  }
  return sum;
}

/** Once a batch has ended, whatever has not succeeded has failed. */
export async function progressOf(
  context: Context,
  batch: FoundBatch,
  sum: GroupCounts,
  status: Progress["status"],
): Promise<Progress> {
  const { record } = batch;
  function countsOf(total: number, ended: number, succeeded: number): Counts {
    const pending = status === "processing" ? total - ended : 0;
    return { total, pending, succeeded, failed: total - pending - succeeded };
  }
  const progress = {
    status,
    requests: countsOf(record.requests, sum.settled, sum.succeeded),
    attachments: countsOf(record.attachments, sum.ended, sum.parsed),
    input_tokens: sum.tokens,
    truncated_requests: sum.truncated,
  };
  if (!storesQuestions(batch)) return progress;
  const { files, rows, questions } = required(record.asked);
  if (status !== "processing" || files !== rows || files !== record.attachments)
    return questionProgress(context, batch, status);
  // Each row is one file of its own, so those who poll are answered without a look at any of them.
  return {
    ...progress,
    requests: countsOf(record.requests, sum.ended * questions, sum.parsed * questions),
    reading: progress.attachments,
    input_tokens: sum.parsedTokens * questions,
  };
}

export async function endStatusOf(
  { store }: Context,
  { keys }: FoundBatch,
): Promise<Progress["status"]> {
  return (await store.stat(keys.cancelled)) ? "cancelled" : "completed";
}

async function countInStore(context: Context, batch: FoundBatch): Promise<GroupCounts> {
  return sumCounts(await mapJournals(context, batch, (journal) => journal.counts()));
}

/** Nothing while the batch is processing. */
export function readEnd(context: Context, batch: FoundBatch): Promise<Progress | undefined> {
  return context.records.read(batch.keys.end).catch(async (error) => {
    undefinedIfDamaged(error);
    return progressOf(
      context,
      batch,
      await countInStore(context, batch),
      await endStatusOf(context, batch),
    );
  });
}

async function readProgress(context: Context, batch: FoundBatch): Promise<Progress> {
  const end = await readEnd(context, batch);
  if (end) return end;
  const sum = await sumOfGroups(context, batch.owner).catch(() => undefined);
  return progressOf(context, batch, sum ?? (await countInStore(context, batch)), "processing");
}

export async function describeBatch(context: Context, batch: FoundBatch): Promise<Batch> {
  const { record } = batch;
  const { asked } = record;
  const { status, reading, ...counts } = await readProgress(context, batch);
  const state = await readRunState(context, batch);
  return {
    id: record.id,
    name: record.name,
    first_files: record.firstFiles ?? [],
    status,
    created_at: record.createdAt,
    expires_at: expiryOf(batch),
    retry_of: record.retryOf,
    max_cost: state.run.maxCost,
    ...counts,
    warnings: record.warnings,
    metadata: record.metadata,
    asked: asked && {
      ...asked,
      rows: asked.rows ?? asked.files,
      reading: reading ?? readingOfRequests(counts.requests, asked.files),
    },
    answers: describeRun(batch, state),
  };
}
