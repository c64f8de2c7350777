import pLimit, { type LimitFunction } from "p-limit";
import type { JobHandler, JobOwner, LaneStats, QueuedJob } from "./job-queue.ts";
import { nameOfOwner, prioritise } from "./prioritise.ts";
import { retryDelay } from "./retry-delay.ts";

interface LocalJob extends QueuedJob {
  owner: JobOwner;
  priority: number;
  addedAt: number;
  failures: number;
  isRunning?: boolean;
  timer?: NodeJS.Timeout;
  rerun?: LocalJob;
}

/** One lane of the local queue. It does in memory what BullMQ does with Redis. */
export class LocalLane {
  /** The waiting, delayed and running jobs, by their owner's id and their own. */
  readonly #jobs = new Map<string, LocalJob>();
  readonly #newest = new Map<string, number>();
  readonly #running = new Set<Promise<void>>();
  readonly #onError: (error: unknown) => void;
  /** In the order in which they will start. */
  #waiting: LocalJob[] = [];
  #consumer: { limit: LimitFunction; handler: JobHandler } | undefined;
  #isStopped = false;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(owner: JobOwner, jobs: QueuedJob[]): void {
    const backlog = { next: this.#waiting[0]?.priority, newest: this.#newest };
    const priorities = prioritise(owner, jobs, backlog);
    for (const [index, queued] of jobs.entries()) {
      const priority = priorities[index] as number;
      const id = `${owner.id} ${queued.id}`;
      const job = { ...queued, id, owner, priority, addedAt: Date.now(), failures: 0 };
      const known = this.#jobs.get(id);
      if (!known) this.#schedule(job, job.delayMs);
      else if (known.isRunning && job.rerunIfRunning) known.rerun = job;
    }
    this.#startJobs();
  }

  consume(concurrency: number, handler: JobHandler): void {
    this.#consumer = { limit: pLimit(concurrency), handler };
    this.#startJobs();
  }

  busyOwners(): string[] {
    return [...this.#jobs.values()].map(({ owner }) => owner.id);
  }

  drop(owner: JobOwner): void {
    this.#forget((job) => job.owner.id === owner.id);
    this.#newest.delete(nameOfOwner(owner));
  }

  stats(): LaneStats {
    const now = Date.now();
    return {
      waiting: [...this.#jobs.values()].filter(({ isRunning }) => !isRunning).length,
      running: this.#running.size,
      oldestSeconds: (now - (this.#waiting[0]?.addedAt ?? now)) / 1000,
    };
  }

  /** Starts no more jobs. Resolves when the running ones have ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#forget(() => true);
    await Promise.all(this.#running);
  }

  #forget(isUnwanted: (job: LocalJob) => boolean): void {
    for (const job of [...this.#jobs.values()].filter(isUnwanted)) {
      clearTimeout(job.timer);
      this.#jobs.delete(job.id);
    }
    this.#waiting = this.#waiting.filter((job) => !isUnwanted(job));
  }

  #schedule(job: LocalJob, delayMs = 0): void {
    if (this.#isStopped) return;
    this.#jobs.set(job.id, job);
    if (delayMs > 0) {
      job.timer = setTimeout(() => {
        this.#schedule(job);
        this.#startJobs();
      }, delayMs);
      return;
    }
    const before = this.#waiting.findLastIndex(({ priority }) => priority <= job.priority);
    this.#waiting.splice(before + 1, 0, job);
  }

  #startJobs(): void {
    if (!this.#consumer) return;
    const { limit, handler } = this.#consumer;
    while (limit.activeCount + limit.pendingCount < limit.concurrency) {
      const job = this.#waiting.shift();
      if (!job) return;
      job.isRunning = true;
      const run = limit(() => this.#run(job, handler)).then(() => {
        this.#running.delete(run);
        // Handlers that never wait must not starve the event loop.
        setImmediate(() => this.#startJobs());
      });
      this.#running.add(run);
    }
  }

  async #run(job: LocalJob, handler: JobHandler): Promise<void> {
    let hasFailed = false;
    try {
      await handler(job.data);
    } catch (error) {
      hasFailed = true;
      this.#onError(error);
    }
    job.isRunning = false;
    if (this.#jobs.get(job.id) !== job) return;
    if (hasFailed) this.#schedule(job, retryDelay(++job.failures));
    else if (job.rerun) this.#schedule(job.rerun, job.rerun.delayMs);
    else this.#jobs.delete(job.id);
  }
}
