import type { Context } from "../context.ts";
import { Journal, type JournalEntry } from "../groups/journal.ts";
import type { SettledRequest, StoredResult } from "../groups/settle-request.ts";
import { DamagedRecord, required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";

/** A group's settled requests in the order they were submitted, without their results. */
export async function readEntries(
  { records, store }: Context,
  { keys }: FoundBatch,
  group: number,
): Promise<JournalEntry[]> {
  const journal = await new Journal(records, keys, group).refresh();
  // Until the batch has ended, a job settles again what a damaged record held.
  if (journal.hasGap && !journal.isClosed && (await store.stat(keys.end)))
    throw new DamagedRecord();
  return journal.inSubmittedOrder();
}

export async function readResults(
  { records }: Context,
  { keys }: FoundBatch,
  entries: JournalEntry[],
): Promise<SettledRequest[]> {
  const blobs = new Map<string, StoredResult[]>();
  for (const name of new Set(entries.map(({ results }) => results))) {
    blobs.set(name, required(await records.read<StoredResult[]>(keys.results(name))));
  }
  return entries.map(({ summary: { index, success }, results, at }) => {
    return { index, success, result: required(blobs.get(results)?.[at]) };
  });
}

/** A group's settled requests, in the order they were submitted. */
export async function readSettledRequests(
  context: Context,
  batch: FoundBatch,
  group: number,
): Promise<SettledRequest[]> {
  return readResults(context, batch, await readEntries(context, batch, group));
}
