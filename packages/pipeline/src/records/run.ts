import type { AnswerProgress, ErrorInfo, Usage } from "@attache/protocol";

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
 * are stored together: those of one row, or of one group of plain requests.
 */
export interface RunProgress {
  run: number;
  /** The sets before it have all their lines. */
  nextSet: number;
  feedPages: number;
  /** Of the lines in the stored sets. */
  succeeded: number;
  failed: number;
  /** False while a job is storing lines, so that the next one counts again if it was killed. */
  isCounted?: boolean;
  /** Of all runs. */
  usage: Usage;
  /** The most that the calls under way may cost. If their job is killed, that counts as spent. */
  setAside?: number;
  isPriced: boolean;
}
