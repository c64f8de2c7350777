import { setImmediate } from "node:timers/promises";
import { type Job, WaitingError, Worker, type WorkerOptions } from "bullmq";
import type { ErrorReporter, JobHandler } from "./job-queue.ts";
import type { RedisClient } from "./redis-client.ts";
import type { RedisLane } from "./redis-lane.ts";
import { retryDelay } from "./retry-delay.ts";
import { settlesWithin } from "./settles-within.ts";

const RETRY_MS = 500;
const ACKNOWLEDGE_MS = 1000;
const WATCH_MS = 3000;

const WORKER_OPTIONS = {
  // A dead worker's job returns after the lock and at most two checks: 7 s.
  lockDuration: 5000,
  lockRenewTime: 1500,
  stalledInterval: 1000,
  // Handlers count attempts themselves, so the queue never gives a job up.
  maxStalledCount: Number.MAX_SAFE_INTEGER,
  // Seconds until an idle worker looks again, in case a dying one took its wake-up.
  drainDelay: 1,
  runRetryDelay: RETRY_MS,
  settings: { backoffStrategy: retryDelay },
} satisfies Partial<WorkerOptions>;

export interface ConsumerOptions {
  lane: RedisLane;
  prefix: string;
  connection: RedisClient;
  concurrency: number;
  handler: JobHandler;
  onJobError: ErrorReporter;
  onRedisError: ErrorReporter;
}

/** Runs one lane's jobs on a BullMQ worker. */
export class RedisConsumer {
  readonly #options: ConsumerOptions;
  readonly #running = new Set<Promise<void>>();
  readonly #timer: NodeJS.Timeout;
  #worker: Worker;
  /** Both are since the last look. */
  #hasWorked = false;
  #hasIgnoredJobs = false;
  #isStopping = false;

  constructor(options: ConsumerOptions) {
    this.#options = options;
    this.#worker = this.#startWorker();
    this.#timer = setInterval(() => this.#watch().catch(this.#report), WATCH_MS);
  }

  /** BullMQ's own graceful close never ends while Redis is away, and cannot be broken off. */
  async drain(): Promise<void> {
    const { connection, prefix } = this.#options;
    this.#isStopping = true;
    await this.#worker.pause(true);
    await Promise.allSettled(this.#running);
    // Redis answers in order, so it then has the results of those jobs.
    await setImmediate();
    await settlesWithin(connection.exists(prefix), ACKNOWLEDGE_MS);
  }

  close(): Promise<void> {
    this.#isStopping = true;
    clearInterval(this.#timer);
    return this.#worker.close(true);
  }

  readonly #report = (error: unknown): void => {
    this.#options.onRedisError(error, `${this.#options.lane.queue.name} consumer`);
  };

  #startWorker(): Worker {
    const { lane, prefix, connection, concurrency } = this.#options;
    const options = { ...WORKER_OPTIONS, connection, prefix, concurrency };
    const worker = new Worker(lane.queue.name, (job, token) => this.#run(job, token), options);
    return worker.on("error", (error) => {
      this.#report(error);
      // BullMQ asks again at once when Redis refuses, as it does while full or read-only.
      if (error.name !== "ReplyError" || worker.isPaused()) return;
      void worker.pause(true);
      setTimeout(() => this.#isStopping || worker.resume(), RETRY_MS).unref();
    });
  }

  async #run(job: Job, token: string | undefined): Promise<void> {
    const { lane, handler, onJobError } = this.#options;
    if (this.#isStopping) {
      // The worker was already waiting for a job when it was told to take no more.
      await job.moveToWait(token);
      throw new WaitingError();
    }
    this.#hasWorked = true;
    const run = handler(job.data);
    this.#running.add(run);
    try {
      await run;
    } catch (error) {
      onJobError(error, `${lane.queue.name} job`);
      // BullMQ stores an error's message, and acts on its name.
      throw new Error("The job will run again. The worker's log has the reason.");
    } finally {
      this.#running.delete(run);
    }
  }

  /** After a cluster's restart, a worker can wait for ever. One that lets jobs lie is replaced. */
  async #watch(): Promise<void> {
    const { lane } = this.#options;
    const hasWaitingJobs = (await lane.countWaiting()) > 0;
    const isIdle = !this.#hasWorked && this.#running.size === 0;
    const isStuck = isIdle && hasWaitingJobs && this.#hasIgnoredJobs;
    this.#hasIgnoredJobs = isIdle && hasWaitingJobs && !isStuck;
    this.#hasWorked = this.#running.size > 0;
    if (!isIdle) await lane.forgetEvents();
    if (!isStuck || this.#isStopping) return;
    this.#worker.close(true).catch(this.#report);
    this.#worker = this.#startWorker();
  }
}
