import { randomUUID } from "node:crypto";
import { type JobsOptions, Queue } from "bullmq";
import type { ErrorReporter, JobOwner, Lane, QueuedJob } from "./job-queue.ts";
import { RedisLine } from "./redis-line.ts";
import type { RedisLink } from "./redis-link.ts";

/** Small enough that other commands on the connection wait only a few milliseconds. */
const JOBS_PER_SLICE = 250;
/** Enough to start that many idle slots at once. Workers that have more offer themselves turns. */
const MOST_WAITING_TURNS = 32;

/** A worker of format version 1 reads this as a newer job, and leaves it alone. */
const TURN = { version: 2 };

const TURN_OPTIONS: JobsOptions = {
  attempts: 2 ** 31 - 1,
  backoff: { type: "custom" },
  removeOnComplete: true,
  removeOnFail: true,
  stackTraceLimit: 0,
};

/**
 * One lane as its producers see it. Jobs wait in our own line, which knows whose turn it is.
 * BullMQ hands out the turns: it wakes a worker, locks the turn, and gives a dead worker's to another.
 */
export class RedisLane {
  readonly queue: Queue;
  readonly line: RedisLine;
  readonly #link: RedisLink;
  readonly #onError: (error: unknown) => void;

  constructor(lane: Lane, prefix: string, link: RedisLink, onError: ErrorReporter) {
    this.queue = new Queue(lane, {
      connection: link.client,
      prefix,
      defaultJobOptions: TURN_OPTIONS,
      // Each of these would wait for Redis, or fail for good if it is down at the start.
      skipWaitingForReady: true,
      skipVersionCheck: true,
      skipMetasUpdate: true,
    });
    this.#onError = (error) => onError(error, `${lane} queue`);
    this.queue.on("error", this.#onError);
    this.#link = link;
    this.line = new RedisLine(link, `${prefix}:lanes:${lane}`);
  }

  async add(owner: JobOwner, jobs: QueuedJob[]): Promise<void> {
    for (let start = 0; start < jobs.length; start += JOBS_PER_SLICE) {
      await this.offerTurns(await this.line.add(owner, jobs.slice(start, start + JOBS_PER_SLICE)));
    }
  }

  /** Never fails: a turn too many finds no job, and workers notice a job that lacks one. */
  async offerTurns(ready: number): Promise<void> {
    if (ready === 0) return;
    const offer = async () => {
      const lacking = Math.min(ready, MOST_WAITING_TURNS) - (await this.queue.getWaitingCount());
      if (lacking <= 0) return;
      // BullMQ's own ids would come again after Redis is emptied.
      const newTurn = () => ({ name: "turn", data: TURN, opts: { jobId: randomUUID() } });
      await this.queue.addBulk(Array.from({ length: lacking }, newTurn));
    };
    await this.#link.run(offer).catch(this.#onError);
  }

  /** Nothing reads BullMQ's events. */
  async forgetEvents(): Promise<void> {
    await this.#link.run(() => this.queue.trimEvents(0));
  }
}
