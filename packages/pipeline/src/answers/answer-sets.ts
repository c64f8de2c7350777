import { answerOf, failure, plainAnswerOf } from "@attache/answers";
import { type AnswerLine, AttacheError, type ErrorInfo } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { readAhead } from "../batches/read-ahead.ts";
import { readSettledRequests } from "../batches/read-results.ts";
import type { RunState } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import type { AskedQuestions } from "../records/run.ts";

/** By the place of the question or request. One that has no answer yet is missing. */
export type AnswerSet = (AnswerLine | null | undefined)[];

const SETS_AHEAD = 16;

export const isAnswered = (line: AnswerSet[number]): boolean => !!line && line.status !== "failed";

export function countSets({ record }: FoundBatch): number {
  return record.asked?.files ?? record.chunks;
}

/** Nothing for a batch of plain requests. */
export async function readAsked(
  { records }: Context,
  { record, keys }: FoundBatch,
): Promise<AskedQuestions | undefined> {
  return record.asked && required(await records.recall(keys.asked));
}

/** A damaged set is made again from the kept replies, when the batch is next run. */
export async function readSet(
  { records }: Context,
  { keys }: FoundBatch,
  set: number,
): Promise<AnswerSet> {
  return (await records.read(keys.answers(set)).catch(undefinedIfDamaged)) ?? [];
}

export function readSets(context: Context, batch: FoundBatch): AsyncGenerator<AnswerSet> {
  return readAhead(Array(countSets(batch)).keys(), SETS_AHEAD, (set) =>
    readSet(context, batch, set),
  );
}

function notAsked({ end }: RunState): ErrorInfo {
  const cause = end?.error ?? new AttacheError("cancelled", "Run the batch again.").toJSON();
  return { ...cause, message: `Not asked. ${cause.message}` };
}

/** The answers so far, in order. Once the run has ended, what it never asked is there as failed. */
export async function* readAnswers(
  context: Context,
  batch: FoundBatch,
  state: RunState | undefined,
): AsyncGenerator<AnswerLine> {
  if (!state) return;
  const asked = await readAsked(context, batch);
  const error = notAsked(state);
  let index = -1;
  for await (const lines of readSets(context, batch)) {
    const file = { index: ++index, name: asked?.files[index]?.path ?? "" };
    if (!state.end) {
      yield* lines.filter((line) => !!line);
    } else if (asked) {
      const { questions } = asked;
      yield* questions.map((_, at) => lines[at] ?? answerOf(asked, file, at, failure(error)));
    } else {
      for (const { index: at, result } of await readSettledRequests(context, batch, index))
        yield lines[at] ?? plainAnswerOf(result.customId, [{ error }]);
    }
  }
  // A batch erased meanwhile has no answers, which must not pass for all of them.
  required(await context.store.stat(batch.keys.batch));
}
