import { randomUUID } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { batchFormatOf } from "@attache/converter";
import { type Answer, AttacheError, type Rows, type Warning } from "@attache/protocol";
import { BatchJournal, type OpenBatch } from "../batch/batch-journal.ts";
import { BatchResults, callIdOf, keyOfCall } from "../batch/batch-results.ts";
import { type BatchCaps, BatchTurns } from "../batch/batch-turns.ts";
import { Outbox } from "../batch/outbox.ts";
import { failure } from "../combine/conclude.ts";
import type { Spending } from "../cost/spending.ts";
import { digestOf } from "../digest-of.ts";
import { type Asking, answerOf, askRows, type RowAnswers } from "../plan/ask-rows.ts";
import { estimateRows, type RowsEstimate } from "../plan/estimate-rows.ts";
import type { Inquiry } from "../plan/inquiry.ts";
import { Planner, type PlanningTools } from "../plan/planner.ts";
import { requireKey } from "../providers/choose-endpoint.ts";
import { groupRows } from "../rows/group-rows.ts";
import { type Model, openModel, type Sending } from "../sending/open-model.ts";
import { folderRows, type Pass, type SourceFile } from "./folder-rows.ts";
import { makePrivateFolder } from "./private-folder.ts";
import { ReplyFolder } from "./reply-folder.ts";

export interface FolderJob extends BatchCaps, Sending {
  inquiry: Omit<Inquiry, "target" | "model" | "server">;
  files: SourceFile[];
  rows?: Rows;
  tools: PlanningTools;
  /** Keeps the replies and the open batches from one run to the next. */
  folder: string;
  /** Where batch files, which hold the documents' text, lie on their way. Default: in `folder`. */
  scratch?: string;
  via?: "direct" | "batch";
  /** Whether to pay again for a question whose replies could not be used. */
  retryFailed?: boolean;
  /** Whether to pay again where the replies of an earlier release cannot be reused. */
  askAgain?: boolean;
  onProgress?(step: "Reading" | "Asking" | "Waiting", done: number, total: number): void;
  onWarning?(path: string | undefined, warning: Warning): void;
}

const READERS = Math.min(availableParallelism() * 4, 32);
/** Stands in a folder that holds no replies of stored format 2 which a run could overlook. */
const UPGRADED = "upgraded";

/** Every question about every row, in one process, with a folder as its memory. */
export class FolderRun {
  readonly planner: Planner;
  readonly spending: Spending;
  readonly #job: FolderJob;
  readonly #model: Model;
  readonly #replies: ReplyFolder;
  readonly #journal: BatchJournal;
  readonly #retryingRun: string | undefined;

  /** Sends no document, and throws if the job cannot work. */
  static async open(job: FolderJob): Promise<FolderRun> {
    const replies = new ReplyFolder(join(job.folder, "replies"));
    const model = await openModel({
      ...job,
      contextWindow: job.inquiry.options.context_window,
      isBatch: job.via === "batch",
      cachesLong: job.inquiry.cacheMarks === "1h",
      hasAnswered: replies.names().length > 0,
    });
    return new FolderRun(job, model, replies);
  }

  private constructor(job: FolderJob, model: Model, replies: ReplyFolder) {
    const { inquiry, endpoint } = job;
    const options = { ...inquiry.options, context_window: model.window };
    const served = {
      target: endpoint.target,
      model: endpoint.model,
      server: digestOf(endpoint.url),
    };
    this.planner = new Planner({ ...inquiry, ...served, options }, job.tools);
    this.spending = model.spending;
    this.#job = job;
    this.#model = model;
    this.#replies = replies;
    this.#journal = new BatchJournal(join(job.folder, "batches"));
    this.#retryingRun = job.retryFailed ? randomUUID() : undefined;
    for (const warning of [...model.warnings, ...this.planner.warnings])
      job.onWarning?.(undefined, warning);
  }

  /** Why the run ended early, if it did. */
  get stopped(): AttacheError | undefined {
    return this.#model.sender.stopped;
  }

  /** Sends no more. Calls under way are waited for, and open batches are left for the next run. */
  stop(reason: AttacheError | undefined): void {
    if (reason) this.#model.sender.stop(reason);
  }

  get #serviceName(): string {
    return `${this.#job.endpoint.target} at ${new URL(this.#job.endpoint.url).host}`;
  }

  /** What is still to be sent. */
  estimate(): Promise<RowsEstimate> {
    const sent = this.#journal.read().flatMap(({ calls }) => calls.map(keyOfCall));
    const rows = this.#rows("Reading", () => async () => undefined);
    return estimateRows(this.#asking, rows, this.spending, sent);
  }

  /** Every answer, in order. Those that a stop left unasked are failures with its cause. */
  async *answers(): AsyncGenerator<Answer> {
    const { endpoint, via } = this.#job;
    requireKey(endpoint);
    const { inquiry } = this.planner;
    try {
      const failures = await this.#sendBatches();
      const pass =
        via === "batch"
          ? this.#pass("Reading", (shelf) => async ({ key }) => {
              const error = failures.get(callIdOf(shelf, key));
              return error && { error };
            })
          : this.#pass("Asking", () => this.#model.sender.send);
      for await (const { row, answers } of pass) {
        this.#job.signal?.throwIfAborted();
        for (const at of inquiry.questions.keys())
          yield answers[at] ?? answerOf(inquiry, row, at, this.#unasked());
      }
      for (const warning of this.spending.warnings) this.#job.onWarning?.(undefined, warning);
    } finally {
      await this.#model.close();
    }
  }

  #unasked(): ReturnType<typeof failure> {
    const cause = this.stopped ?? new AttacheError("conflict", "The file changed during the run.");
    return failure(new AttacheError("not_asked", `Not asked. ${cause.message}`).toJSON());
  }

  /** The batches that earlier runs left with this provider. Any run waits for them first. */
  #leftBatches(): OpenBatch[] {
    return this.#journal.read().filter(({ service, id = "" }) => {
      if (service === this.#serviceName) return true;
      const message = `An earlier run left the batch ${id} open with ${service}. Run that command again to collect it.`;
      this.#job.onWarning?.(undefined, { code: "batch_left_open", message });
      return false;
    });
  }

  /** Sends rounds of batches until no call is left. A later round mends and repeats what it must. */
  async #sendBatches(): Promise<BatchResults["failures"]> {
    const { planner, spending } = this;
    const { endpoint, folder, via, retryMs = 500, onProgress } = this.#job;
    const { scratch = join(folder, "sending") } = this.#job;
    const { keyName } = endpoint;
    const keeping = { replies: this.#replies, retryingRun: this.#retryingRun };
    const results = new BatchResults({ planner, spending, keyName, ...keeping });
    const service = await this.#model.batches();
    const format = batchFormatOf(endpoint.target);
    const turns = new BatchTurns({
      ...this.#job,
      ...{ spending, service, results, scratch, format, keyName, retryMs },
      signal: this.#model.sender.stopping,
      journal: this.#journal,
      serviceName: this.#serviceName,
      onProgress: (done, total) => total > 0 && onProgress?.("Waiting", done, total),
    });
    try {
      this.stop(await turns.resume(this.#leftBatches()));
      await this.#guardOldReplies();
      while (via === "batch" && !this.stopped) {
        const outbox = new Outbox(join(scratch, "outbox"), format, planner.writer.isEnforced);
        try {
          const pass = this.#pass("Reading", (shelf) => async (call) => {
            const { key, asked } = call;
            const id = callIdOf(shelf, key);
            const error = results.failures.get(id);
            if (error) return { error };
            // Its reply may be collected by a run that asks something else.
            this.#replies.put(shelf, { key, asked });
            outbox.add(id, call, spending.mostCost(call));
            return undefined;
          });
          for await (const _row of pass) this.#job.signal?.throwIfAborted();
          if (outbox.letters.length === 0) break;
          this.stop(await turns.send(outbox));
        } finally {
          outbox.remove();
        }
      }
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
    return results.failures;
  }

  /** Throws, once for a folder, if a run would pay again for what an earlier release has paid for. */
  async #guardOldReplies(): Promise<void> {
    const mark = join(this.#job.folder, UPGRADED);
    if (existsSync(mark)) return;
    const names = new Set<string>();
    const note: Pass["senderFor"] = (_shelf, row) => async () => {
      if (!names.has(row.name) && row.hasOldReplies()) names.add(row.name);
      return undefined;
    };
    if (!this.#job.askAgain && this.#replies.names().length > 0)
      for await (const _row of this.#pass("Reading", note)) this.#job.signal?.throwIfAborted();
    makePrivateFolder(this.#job.folder);
    if (names.size === 0) return this.stopped ? undefined : writeFileSync(mark, "");
    const message = `An earlier release kept replies about ${names.size} of the files, such as ${[...names][0]}, that cannot be reused: it read them in excerpts, their text is read differently now, or the questions or the model differ. Nothing was sent or replaced.`;
    throw new AttacheError("conflict", message, { param: "ask_again" });
  }

  get #asking(): Asking {
    const [{ concurrency }, retryingRun] = [this.#model, this.#retryingRun];
    return { planner: this.planner, concurrency, rowsAhead: READERS, retryingRun };
  }

  #rows(step: "Reading" | "Asking", senderFor: Pass["senderFor"]) {
    const { files, rows, onProgress, onWarning } = this.#job;
    let read = 0;
    return folderRows({
      ...{ files, rows, senderFor, onWarning },
      planner: this.planner,
      replies: this.#replies,
      readers: READERS,
      isStopped: () => this.stopped !== undefined,
      onFile: () => step === "Reading" && onProgress?.(step, ++read, files.length),
    });
  }

  #pass(step: "Reading" | "Asking", senderFor: Pass["senderFor"]): AsyncGenerator<RowAnswers> {
    const { files, rows, onProgress } = this.#job;
    const total = groupRows(files, rows).length * this.planner.posed.length;
    let done = 0;
    const onAnswer = () => step === "Asking" && onProgress?.(step, ++done, total);
    return askRows({ ...this.#asking, onAnswer }, this.#rows(step, senderFor));
  }
}
