import type { Job } from "bullmq";
import pLimit from "p-limit";
import { HostShares } from "./host-shares.ts";
import type { ErrorReporter, JobHandler, Lane, Slots } from "./job-queue.ts";
import type { RedisClient } from "./redis-client.ts";
import { RedisConsumer } from "./redis-consumer.ts";
import type { RedisLane } from "./redis-lane.ts";
import type { TakenJob } from "./redis-line.ts";
import { retryDelay } from "./retry-delay.ts";
import { track } from "./track.ts";

/** How late a delayed job, or one that lacks a turn, can start. */
const TEND_MS = 500;

export interface RunnerOptions {
  name: Lane;
  lane: RedisLane;
  prefix: string;
  connection: RedisClient;
  slots: Slots;
  handler: JobHandler;
  onJobError: ErrorReporter;
  onRedisError: ErrorReporter;
}

/**
 * Runs one lane's jobs, each under a turn from BullMQ. A full Redis lets BullMQ hand out none, and
 * the jobs are then leased from the line directly, so that accepted work drains.
 */
export class RedisRunner {
  readonly #options: RunnerOptions;
  readonly #consumer: RedisConsumer;
  readonly #hosts: HostShares;
  /** A job must count against its host before the next is taken. */
  readonly #oneAtATime = pLimit(1);
  readonly #leased = new Set<string>();
  readonly #leaseLoops = new Set<Promise<unknown>>();
  readonly #timer: NodeJS.Timeout;
  #turns = 0;
  #hasEvents = false;
  #isFull = false;
  #isStopping = false;

  constructor(options: RunnerOptions) {
    const { name, slots } = options;
    this.#options = options;
    this.#hosts = new HostShares(slots);
    const takeTurn = (turn: Job) => this.#takeTurn(turn);
    this.#consumer = new RedisConsumer({
      ...options,
      lane: name,
      concurrency: slots.jobs,
      takeTurn,
    });
    this.#timer = setInterval(() => this.#tend().catch(this.#report), TEND_MS);
  }

  async drain(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([this.#consumer.drain(), ...this.#leaseLoops]);
  }

  close(): Promise<void> {
    this.#isStopping = true;
    clearInterval(this.#timer);
    return this.#consumer.close(true);
  }

  readonly #report = (error: unknown): void => {
    this.#options.onRedisError(error, `${this.#options.name} consumer`);
  };

  async #takeTurn(turn: Job): Promise<void> {
    this.#turns++;
    this.#hasEvents = true;
    try {
      // A turn serves for as long as there are jobs, which saves most trips to BullMQ.
      while (!this.#isStopping && (await this.#runNext(turn)));
    } finally {
      this.#turns--;
    }
  }

  async #leaseJobs(): Promise<void> {
    while (this.#isFull && !this.#isStopping && (await this.#runNext(undefined)));
  }

  /** Says whether there was a job, and no other worker has been given this turn since. */
  async #runNext(turn: Job | undefined): Promise<boolean> {
    const { lane } = this.#options;
    const taken = await this.#oneAtATime(async () => {
      const job = await lane.line.take(turn?.id, this.#hosts.usedUp());
      return job && { job, release: this.#hosts.hold(job.host) };
    });
    // A job that arrives after `close` falls back to another worker.
    if (!taken || this.#consumer.closing) return false;
    const { job, release } = taken;
    // Bull Board then shows what a running turn is doing.
    if (turn) turn.updateData(job.data).catch(() => {});
    this.#leased.add(job.name);
    const retryMs = await this.#handle(job);
    release();
    this.#leased.delete(job.name);
    return lane.line.finish(turn?.id, job, retryMs);
  }

  /** Gives the delay before the next try, if the job failed. */
  async #handle({ data, failures }: TakenJob): Promise<number | undefined> {
    const { name, handler, onJobError } = this.#options;
    try {
      await handler(data);
      return undefined;
    } catch (error) {
      onJobError(error, `${name} job`);
      return retryDelay(failures + 1);
    }
  }

  async #tend(): Promise<void> {
    const { lane, slots } = this.#options;
    const { ready, isFull } = await lane.line.tend(this.#hosts.usedUp(), [...this.#leased]);
    this.#isFull = isFull;
    const wanted = Math.min(
      this.#isStopping ? 0 : ready,
      slots.jobs - this.#turns - this.#leaseLoops.size,
    );
    if (isFull) {
      for (let count = 0; count < wanted; count++) {
        void track(this.#leaseLoops, this.#leaseJobs().catch(this.#report));
      }
    } else if (wanted > 0) await lane.offerTurns(wanted);
    if (!this.#hasEvents) return;
    this.#hasEvents = this.#turns > 0;
    await lane.forgetEvents();
  }
}
