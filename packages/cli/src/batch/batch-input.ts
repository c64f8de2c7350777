import type { Backend, BatchLine, Uploads } from "@attache/library/backend";
import type { LocalReference } from "../command/local-uploads.ts";

/** A request, with where it came from. */
export interface BatchEntry {
  line: BatchLine;
  question: string;
  references: LocalReference[];
}

/** What a batch is made from. */
export interface BatchInput {
  /** The same entries at each call, made as they are read, so that none has to be kept. */
  entries(): AsyncIterable<BatchEntry> | Iterable<BatchEntry>;
  /** How many entries there are, where that is known without reading them. */
  requests?: number;
  /** Grows as the entries are read. */
  uploads: Uploads;
  /** What the user should hear of the input, such as the files that were passed over. */
  notes: string[];
  /** What must be learnt of the files before the entries are read. */
  before?(backend: Backend): Promise<void>;
}
