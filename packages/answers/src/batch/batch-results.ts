import { AttacheError, type ErrorInfo } from "@attache/protocol/core";
import type { Spending } from "../cost/spending.ts";
import type { ReplyFolder } from "../folder/reply-folder.ts";
import type { Planner } from "../plan/planner.ts";
import type { ResultLine } from "../reply/read-result-line.ts";
import type { KeptOutcome } from "../sending/call.ts";
import { remedyFor } from "../sending/remedy.ts";
import type { OpenBatch } from "./batch-journal.ts";

export interface ResultSettings {
  planner: Planner;
  replies: ReplyFolder;
  spending: Spending;
  keyName: string;
  retryingRun?: string;
}

const MOST_ATTEMPTS = 3;

/** The `custom_id` of a call, which says where its reply is kept. */
export const callIdOf = (shelf: string, key: string): string => `${shelf}-${key}`;

export const keyOfCall = (id: string): string => id.slice(id.indexOf("-") + 1);

export function lapseError(lapse: "expired" | "cancelled"): AttacheError {
  const ended = lapse === "expired" ? "ended" : "was cancelled";
  const message = `The provider's batch ${ended} before this request was run.`;
  return new AttacheError(lapse === "expired" ? "timeout" : "cancelled", message);
}

/** Sorts the lines of ended batches: into what is kept, what has failed, and what goes again. */
export class BatchResults {
  /** By call. These are not sent again in this run. */
  readonly failures = new Map<string, ErrorInfo>();
  /** A cause that every later call would meet too. */
  fatal: AttacheError | undefined;
  readonly #settings: ResultSettings;
  readonly #attempts = new Map<string, number>();

  constructor(settings: ResultSettings) {
    this.#settings = settings;
  }

  take(line: ResultLine, batch: OpenBatch): void {
    const { planner, spending, keyName } = this.#settings;
    const { id } = line;
    // For a line that tells no usage. Over a whole batch, these add up to what was set aside.
    const average = { ...planner.room, inputTokens: batch.tokens / batch.requests };
    if ("reply" in line) {
      this.#keep(id, { reply: { ...line.reply, usage: spending.pay(line.reply.usage, average) } });
    } else if ("lapsed" in line) {
      this.#fail(id, lapseError(line.lapsed), line.lapsed === "expired");
    } else {
      if (line.refusal.usage) spending.pay(line.refusal.usage, average);
      const remedy = remedyFor(line.refusal, keyName);
      if (remedy.kind === "shorten") this.#keep(id, { tooLong: remedy.tooLong });
      else if (remedy.kind === "stop") this.fatal ??= remedy.error;
      else if (remedy.kind === "drop_format" && batch.hadFormat) planner.writer.isEnforced = false;
      else this.#fail(id, remedy.error, remedy.kind === "wait" || remedy.kind === "retry");
    }
  }

  #keep(id: string, outcome: KeptOutcome): void {
    const { replies, retryingRun } = this.#settings;
    const [shelf = "", key = ""] = id.split("-");
    replies.put(shelf, { key, outcome, run: retryingRun });
  }

  #fail(id: string, error: AttacheError, mayPass: boolean): void {
    const attempts = (this.#attempts.get(id) ?? 0) + 1;
    this.#attempts.set(id, attempts);
    if (!mayPass || attempts >= MOST_ATTEMPTS) this.failures.set(id, error.toJSON());
  }
}
