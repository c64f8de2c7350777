import type { Inquiry } from "@attache/answers";
import type { AnswerProgress, ErrorInfo, Usage } from "@attache/protocol";

/** Where a request's file lies, or why the request has none. */
export type FilePlace = { group: number; attachment: string } | { error: ErrorInfo };

/** What a batch from the question form asks, and of which files. */
export interface AskedQuestions extends Omit<Inquiry, "target"> {
  files: ({ path: string } & FilePlace)[];
}

/** The latest order to send a batch to the upstream. Only the API writes it. */
export interface Run {
  number: number;
  maxCost?: number;
}

export interface RunEnd {
  status: Exclude<AnswerProgress["status"], "running">;
  error?: ErrorInfo;
}

/**
 * How far the runs have come. Only the batch's one `ask` job writes it. A set is the answers that
 * are stored together: those of one file, or of one group of plain requests.
 */
export interface RunProgress {
  run: number;
  /** This run has been through the sets before it. */
  nextSet: number;
  feedPages: number;
  succeeded: number;
  /** In this run. */
  failed: number;
  /** Of all runs. */
  usage: Usage;
  isPriced: boolean;
}
