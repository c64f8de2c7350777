import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { batchFormatOf } from "@attache/converter";
import { createUpstream, knownWindow } from "@attache/models";
import { type Answer, AttacheError, type Rows, type Warning } from "@attache/protocol";
import { BatchJournal, type OpenBatch } from "../batch/batch-journal.ts";
import { BatchResults, callIdOf, keyOfCall } from "../batch/batch-results.ts";
import { type BatchCaps, BatchTurns } from "../batch/batch-turns.ts";
import { Outbox } from "../batch/outbox.ts";
import { failure } from "../combine/conclude.ts";
import { flatTariff, lookUpPrice, type Price } from "../cost/price.ts";
import { Spending } from "../cost/spending.ts";
import { digestOf } from "../digest-of.ts";
import { type Asking, answerOf, askRows, type RowAnswers } from "../plan/ask-rows.ts";
import { estimateRows, type RowsEstimate } from "../plan/estimate-rows.ts";
import type { Inquiry } from "../plan/inquiry.ts";
import { Planner, type PlanningTools } from "../plan/planner.ts";
import { type Endpoint, requireKey } from "../providers/choose-endpoint.ts";
import { openProvider } from "../providers/open-provider.ts";
import { paceOf, probeSlots, probeWindow } from "../providers/probe-server.ts";
import type { Provider } from "../providers/provider.ts";
import { groupRows } from "../rows/group-rows.ts";
import { DirectSender } from "../sending/direct-sender.ts";
import { Throttle } from "../sending/throttle.ts";
import { folderRows, type Pass, type SourceFile } from "./folder-rows.ts";
import { ReplyFolder } from "./reply-folder.ts";

export interface FolderJob extends BatchCaps {
  inquiry: Omit<Inquiry, "target" | "model" | "server">;
  endpoint: Endpoint;
  files: SourceFile[];
  rows?: Rows;
  tools: PlanningTools;
  /** Keeps the replies and the open batches from one run to the next. */
  folder: string;
  via?: "direct" | "batch";
  concurrency?: number;
  maxCost?: number;
  /** In place of the table's. */
  price?: Price;
  /** Whether to pay again for a question whose replies could not be used. */
  retryFailed?: boolean;
  /** Whether to pay again where the replies of an earlier release cannot be reused. */
  askAgain?: boolean;
  signal?: AbortSignal;
  /** The first wait before a call is repeated or a batch is polled. */
  retryMs?: number;
  onProgress?(step: "Reading" | "Asking" | "Waiting", done: number, total: number): void;
  onWarning?(path: string | undefined, warning: Warning): void;
}

const READERS = Math.min(availableParallelism() * 4, 32);
/** Stands in a folder that holds no replies of stored format 2 which a run could overlook. */
const UPGRADED = "upgraded";

/** Adds what the model's server says of its window and of how many calls it takes at once. */
async function probe({ endpoint, inquiry, via }: FolderJob) {
  const { target, model, url, isCustom } = endpoint;
  const options = { context_window: "auto" as number | "auto", ...inquiry.options };
  const upstream =
    isCustom && target !== "anthropic" && target !== "gemini"
      ? createUpstream(endpoint)
      : undefined;
  if (options.context_window === "auto" && (upstream || target === "openai-compatible")) {
    const told = upstream
      ? await probeWindow(upstream, url, model)
      : knownWindow({ model, provider: url })?.tokens;
    options.context_window = told ?? "auto";
  }
  const slots = upstream && via !== "batch" ? await probeSlots(upstream, model) : undefined;
  return { inquiry: { ...inquiry, target, model, server: digestOf(url), options }, slots };
}

/** Every question about every row, in one process, with a folder as its memory. */
export class FolderRun {
  readonly planner: Planner;
  readonly spending: Spending;
  /** Why the run ended early, if it did. */
  stopped: AttacheError | undefined;
  readonly #job: FolderJob;
  readonly #pace: ReturnType<typeof paceOf>;
  readonly #replies: ReplyFolder;
  readonly #journal: BatchJournal;
  readonly #retryingRun: string | undefined;

  /** Sends no document, and throws if the job cannot work. */
  static async open(job: FolderJob): Promise<FolderRun> {
    const { inquiry, slots } = await probe(job);
    return new FolderRun(job, inquiry, slots);
  }

  private constructor(job: FolderJob, inquiry: Inquiry, slots: number | undefined) {
    const { model, url } = job.endpoint;
    const priced = {
      model,
      url,
      isBatch: job.via === "batch",
      cachesLong: inquiry.cacheMarks === "1h",
    };
    this.planner = new Planner(inquiry, job.tools);
    this.spending = new Spending(
      model,
      job.price ? flatTariff(job.price) : lookUpPrice(priced),
      job.maxCost,
    );
    this.#job = job;
    this.#pace = paceOf(slots, job.concurrency);
    this.#replies = new ReplyFolder(join(job.folder, "replies"));
    this.#journal = new BatchJournal(join(job.folder, "batches"));
    this.#retryingRun = job.retryFailed ? randomUUID() : undefined;
    for (const warning of this.planner.warnings) job.onWarning?.(undefined, warning);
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
    const provider = await openProvider(endpoint);
    const { inquiry } = this.planner;
    try {
      const failures = await this.#sendBatches(provider);
      const pass =
        via === "batch"
          ? this.#pass("Reading", (shelf) => async ({ key }) => {
              const error = failures.get(callIdOf(shelf, key));
              return error && { error };
            })
          : this.#callDirectly(provider);
      for await (const { row, answers } of pass) {
        this.#job.signal?.throwIfAborted();
        for (const at of inquiry.questions.keys())
          yield answers[at] ?? answerOf(inquiry, row, at, this.#unasked());
      }
    } finally {
      await provider.close();
    }
  }

  #unasked(): ReturnType<typeof failure> {
    const cause = this.stopped ?? new AttacheError("conflict", "The file changed during the run.");
    return failure(new AttacheError("not_asked", `Not asked. ${cause.message}`).toJSON());
  }

  #callDirectly({ post }: Provider): AsyncGenerator<RowAnswers> {
    const { endpoint, signal, retryMs } = this.#job;
    const throttle = new Throttle(this.#pace.concurrency);
    const sender = new DirectSender({
      post,
      throttle,
      spending: this.spending,
      keyName: endpoint.keyName,
      signal,
      retryMs,
    });
    if (this.stopped) sender.stop(this.stopped);
    return this.#pass("Asking", () => async (call, keep) => {
      const outcome = await sender.send(call, keep);
      this.stopped ??= sender.stopped;
      return outcome;
    });
  }

  /** The batches that earlier runs left with this provider. Any run waits for them first. */
  #leftBatches(): OpenBatch[] {
    const [own, others]: [OpenBatch[], OpenBatch[]] = [[], []];
    for (const batch of this.#journal.read())
      (batch.service === this.#serviceName ? own : others).push(batch);
    for (const { service, id = "" } of others) {
      const message = `An earlier run left the batch ${id} open with ${service}. Run that command again to collect it.`;
      this.#job.onWarning?.(undefined, { code: "batch_left_open", message });
    }
    return own;
  }

  /** Sends rounds of batches until no call is left. A later round mends and repeats what it must. */
  async #sendBatches({ batches: service }: Provider): Promise<BatchResults["failures"]> {
    const { planner, spending } = this;
    const { endpoint, folder, via, retryMs = 500, onProgress } = this.#job;
    const { keyName } = endpoint;
    const results = new BatchResults({
      planner,
      spending,
      keyName,
      replies: this.#replies,
      retryingRun: this.#retryingRun,
    });
    const scratch = join(folder, "sending");
    const format = batchFormatOf(endpoint.target);
    const turns = new BatchTurns({
      ...this.#job,
      ...{ spending, service, results, scratch, format, keyName, retryMs },
      journal: this.#journal,
      serviceName: this.#serviceName,
      onProgress: (done, total) => total > 0 && onProgress?.("Waiting", done, total),
    });
    mkdirSync(scratch, { recursive: true, mode: 0o700 });
    try {
      this.stopped = await turns.resume(this.#leftBatches());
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
          this.stopped = await turns.send(outbox);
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
      if (row.hasOldReplies) names.add(row.name);
      return undefined;
    };
    if (!this.#job.askAgain && this.#replies.names().length > 0)
      for await (const _row of this.#pass("Reading", note)) this.#job.signal?.throwIfAborted();
    if (names.size === 0) return this.stopped ? undefined : writeFileSync(mark, "");
    const message = `An earlier release kept replies about ${names.size} of the files, such as ${[...names][0]}, that cannot be reused: it read them in excerpts, their text is read differently now, or the questions or the model differ. Nothing was sent or replaced.`;
    throw new AttacheError("conflict", message, { param: "ask_again" });
  }

  get #asking(): Asking {
    const { concurrency } = this.#pace;
    return {
      planner: this.planner,
      concurrency,
      rowsAhead: READERS,
      retryingRun: this.#retryingRun,
    };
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
