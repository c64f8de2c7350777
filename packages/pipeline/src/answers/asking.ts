import type { KeptOutcome, Sender } from "@attache/answers";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { AnswerLog } from "./answer-log.ts";

/** What one job's turn at a run has to work with. */
export interface Asking {
  context: Context;
  batch: FoundBatch;
  log: AnswerLog;
  /** The sets to go through. It ends early when the run stops, or the turn is over. */
  sets: Iterable<number>;
  send: Sender;
  pace: { concurrency: number; questionsAtOnce: number; filesAhead: number };
}

/** Every reply that the batch has paid for. */
export function repliesOf({ context: { records }, batch: { keys } }: Asking) {
  return {
    get: (key: string) => records.read(keys.reply(key)).catch(undefinedIfDamaged),
    put: (key: string, reply: KeptOutcome) => records.write(keys.reply(key), reply),
  };
}
