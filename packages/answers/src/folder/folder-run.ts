import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { batchFormatOf } from "@attache/converter";
import { createUpstream, knownWindow } from "@attache/models";
import { type Answer, AttacheError, type Estimate, type Warning } from "@attache/protocol";
import { BatchJournal, type OpenBatch } from "../batch/batch-journal.ts";
import { BatchResults, callIdOf } from "../batch/batch-results.ts";
import { type BatchCaps, BatchTurns } from "../batch/batch-turns.ts";
import { Outbox } from "../batch/outbox.ts";
import { Estimator } from "../cost/estimator.ts";
import { flatTariff, lookUpPrice, type Price } from "../cost/price.ts";
import { Spending } from "../cost/spending.ts";
import { type Endpoint, requireKey } from "../providers/choose-endpoint.ts";
import { openProvider } from "../providers/open-provider.ts";
import { paceOf, probeSlots, probeWindow } from "../providers/probe-server.ts";
import type { Provider } from "../providers/provider.ts";
import { answerOf, type FileAnswers } from "../question/ask-files.ts";
import { failure } from "../question/conclude.ts";
import type { Inquiry } from "../question/inquiry.ts";
import { Planner, type PlanningTools } from "../question/planner.ts";
import { DirectSender } from "../sending/direct-sender.ts";
import { Throttle } from "../sending/throttle.ts";
import { type Pass, passOver, type SourceFile } from "./folder-pass.ts";
import { ReplyFolder } from "./reply-folder.ts";

export interface FolderJob extends BatchCaps {
  inquiry: Omit<Inquiry, "target" | "model">;
  endpoint: Endpoint;
  files: SourceFile[];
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
  signal?: AbortSignal;
  /** The first wait before a call is repeated or a batch is polled. */
  retryMs?: number;
  onProgress?(step: "Reading" | "Asking" | "Waiting", done: number, total: number): void;
  onWarning?(path: string | undefined, warning: Warning): void;
}

export interface FolderEstimate {
  first: Estimate;
  /** The parts of long files, which are sent only where the relevant passages hold no answer. */
  further?: Estimate;
  /** Questions that have their replies already. */
  answered: number;
  /** One for each file that cannot be asked. */
  failures: Answer[];
}

/** Adds what the model's server says of its window and of how many calls it takes at once. */
async function probe({ endpoint, inquiry, via }: FolderJob) {
  const { target, model, url, isCustom } = endpoint;
  const options = { context_window: "auto" as number | "auto", ...inquiry.options };
  if (via === "batch") options.overflow ??= "split";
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
  return { inquiry: { ...inquiry, target, model, options }, slots };
}

/** Every question about every file, in one process, with a folder as its memory. */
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

  /** What is still to be sent: at first, and if every long file must be read to its end. */
  async estimate(): Promise<FolderEstimate> {
    const { inquiry } = this.planner;
    const counted = new Set(this.#journal.read().flatMap(({ calls }) => calls));
    const first = await this.#estimateWith(this.planner, counted);
    if (inquiry.options.overflow || !this.planner.hasLeftTextOut) return first;
    const options = { ...inquiry.options, overflow: "split" as const };
    const parts = await this.#estimateWith(
      new Planner({ ...inquiry, options }, this.#job.tools),
      counted,
    );
    return { ...first, further: parts.first };
  }

  async #estimateWith(planner: Planner, counted: Set<string>): Promise<FolderEstimate> {
    const estimator = new Estimator(this.spending);
    const failures: Answer[] = [];
    let answered = 0;
    const count: Pass["send"] = async (shelf, call) => {
      const id = callIdOf(shelf, call.key);
      if (!counted.has(id)) estimator.add(call);
      counted.add(id);
      return undefined;
    };
    for await (const { answers } of this.#pass("Reading", count, planner)) {
      const known = answers.filter((answer) => answer !== undefined);
      answered += known.filter(({ usage }) => usage.calls > 0).length;
      failures.push(...known.filter(({ error, usage }) => error && usage.calls === 0).slice(0, 1));
    }
    return { first: estimator.estimate, answered, failures };
  }

  /** Every answer, in order. Those that a stop left unasked are failures with its cause. */
  async *answers(): AsyncGenerator<Answer> {
    const { endpoint, via } = this.#job;
    requireKey(endpoint);
    const provider = await openProvider(endpoint);
    const { questions } = this.planner.inquiry;
    try {
      const failures = await this.#sendBatches(provider);
      const pass =
        via === "batch"
          ? this.#pass("Reading", async (shelf, { key }) => {
              const error = failures.get(callIdOf(shelf, key));
              return error && { error };
            })
          : this.#callDirectly(provider);
      for await (const { file, answers } of pass) {
        this.#job.signal?.throwIfAborted();
        for (const at of questions.keys())
          yield answers[at] ?? answerOf(file, questions, at, this.#unasked());
      }
    } finally {
      await provider.close();
    }
  }

  #unasked(): ReturnType<typeof failure> {
    const cause = this.stopped ?? new AttacheError("conflict", "The file changed during the run.");
    return failure({ ...cause.toJSON(), message: `Not asked. ${cause.message}` });
  }

  #callDirectly({ post }: Provider): AsyncGenerator<FileAnswers> {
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
    return this.#pass("Asking", async (_shelf, call, keep) => {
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
      ...{ planner, spending, service, results, scratch, format, keyName, retryMs },
      journal: this.#journal,
      serviceName: this.#serviceName,
      onProgress: (done, total) => total > 0 && onProgress?.("Waiting", done, total),
    });
    mkdirSync(scratch, { recursive: true, mode: 0o700 });
    try {
      this.stopped = await turns.resume(this.#leftBatches());
      while (via === "batch" && !this.stopped) {
        const outbox = new Outbox(join(scratch, "outbox"), format, planner.isEnforced);
        try {
          const pass = this.#pass("Reading", async (shelf, call) => {
            const id = callIdOf(shelf, call.key);
            const error = results.failures.get(id);
            if (!error) outbox.add(id, call, spending.mostCost(call));
            return error && { error };
          });
          for await (const _file of pass) this.#job.signal?.throwIfAborted();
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

  #pass(
    step: "Reading" | "Asking",
    send: Pass["send"],
    planner = this.planner,
  ): AsyncGenerator<FileAnswers> {
    const { files, onProgress, onWarning } = this.#job;
    const isAsking = step === "Asking";
    const total = files.length * (isAsking ? this.planner.inquiry.questions.length : 1);
    let done = 0;
    const advance = () => onProgress?.(step, ++done, total);
    return passOver({
      planner,
      files,
      replies: this.#replies,
      pace: {
        filesAhead: Math.min(availableParallelism() * 4, 32),
        questionsAtOnce: this.#pace.questionsAtOnce,
      },
      send,
      isStopped: () => this.stopped !== undefined,
      retryingRun: this.#retryingRun,
      ...(isAsking ? { onAnswer: advance } : { onFile: advance }),
      onWarning,
    });
  }
}
