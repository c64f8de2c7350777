import type { AnswerLine } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { readAhead } from "../batches/read-ahead.ts";
import type { Context } from "../context.ts";
import { undefinedIfDamaged } from "../records/records.ts";

/** By the place of the question or request. One that has no line yet is missing. */
export type AnswerSet = (AnswerLine | null | undefined)[];

const SETS_AHEAD = 16;

export const isAnswered = (line: AnswerSet[number]): boolean => !!line && line.status !== "failed";

export function countSets({ record: { asked, chunks } }: FoundBatch): number {
  return asked ? (asked.rows ?? asked.files) : chunks;
}

/** A damaged set is made again from the kept replies, when the batch is next run. */
export async function readSet(
  { records }: Context,
  { keys }: FoundBatch,
  set: number,
): Promise<AnswerSet> {
  return (await records.read(keys.answers(set)).catch(undefinedIfDamaged)) ?? [];
}

/** Each set with its number. */
export async function* readSets(
  context: Context,
  batch: FoundBatch,
): AsyncGenerator<[number, AnswerSet]> {
  const stored = new Set(await context.store.list(batch.keys.subfolder("answers")));
  yield* readAhead(
    Array(countSets(batch)).keys(),
    SETS_AHEAD,
    async (set): Promise<[number, AnswerSet]> => [
      set,
      stored.has(String(set)) ? await readSet(context, batch, set) : [],
    ],
  );
}
