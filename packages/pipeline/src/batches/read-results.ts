import type { Context } from "../context.ts";
import { Journal } from "../groups/journal.ts";
import type { Entry, StoredResult } from "../groups/settle-request.ts";
import { DamagedRecord, required } from "../records/records.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readRowEntries } from "./question-results.ts";
import { storesQuestions } from "./read-asked.ts";

/** A batch's results are read in runs of neighbours: its groups, or the rows of its questions. */
export function countResultGroups(batch: FoundBatch): number {
  return (storesQuestions(batch) && batch.record.asked?.rows) || batch.record.chunks;
}

/** The requests of one of those that have ended, in the order they were submitted. */
export async function readEntries(
  context: Context,
  batch: FoundBatch,
  group: number,
): Promise<Entry[]> {
  if (storesQuestions(batch)) return readRowEntries(context, batch, group);
  const { records, store } = context;
  const { keys } = batch;
  const journal = await new Journal(records, keys, group).refresh();
  // Until the batch has ended, a job settles again what a damaged record held.
  if (journal.hasGap && !journal.isClosed && (await store.stat(keys.end)))
    throw new DamagedRecord();
  const blobs = new Map<string, Promise<StoredResult[] | undefined>>();
  return journal.inSubmittedOrder().map(({ summary, results, at }) => ({
    summary,
    async result() {
      if (!blobs.has(results)) blobs.set(results, records.read(keys.results(results)));
      return required((await blobs.get(results))?.[at]);
    },
  }));
}

export function readResults(entries: Entry[]): Promise<StoredResult[]> {
  return Promise.all(entries.map((entry) => entry.result()));
}
