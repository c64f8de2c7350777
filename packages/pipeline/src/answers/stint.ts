import type { Model, Sender } from "@attache/answers";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import type { AnswerLog } from "./answer-log.ts";

/** What one job has to work with, for its stretch of a run. */
export interface Stint {
  context: Context;
  batch: FoundBatch;
  /** The run's number, as kept replies name it. */
  run: string;
  log: AnswerLog;
  /** The sets to go through. It ends early when the sender stops. */
  sets: Iterable<number>;
  model: Model;
  send: Sender;
}
