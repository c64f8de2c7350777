import type { Backend } from "@attache/library/backend";
import type { Batch, Question } from "@attache/protocol";
import type { LocalReference } from "../command/local-uploads.ts";
import type { ProgressBar } from "./progress-bar.ts";

/** Where a request came from. */
export interface BatchEntry {
  customId: string;
  question: string;
  references: LocalReference[];
  /** Where its passwords are given, if not in the request's own fields. */
  passwordSource?: string;
}

/** What a batch is made from. */
export interface BatchInput {
  submit(backend: Backend, bar: ProgressBar): Promise<Batch>;
  /** One for each request, in order. They are made as they are read, so none has to be kept. */
  entries(): AsyncIterable<BatchEntry> | Iterable<BatchEntry>;
  /** What the user should hear of the input, such as the files that were passed over. */
  notes: string[];
  /** Where replies are to have quotes: what `collect` checks them against. */
  asked?: { model: string; questions: Question[] };
}
