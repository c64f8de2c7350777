import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Worker, type WorkerOptions } from "bullmq";
import type { ErrorReporter, Lane } from "./job-queue.ts";
import type { RedisClient } from "./redis-client.ts";
import { retryDelay } from "./retry-delay.ts";
import { settlesWithin } from "./settles-within.ts";
import { track } from "./track.ts";

const RETRY_MS = 500;
const ACKNOWLEDGE_MS = 1000;
// Longer than the second after which BullMQ itself resets a late connection.
const OVERDUE_MS = 2000;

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
  lane: Lane;
  prefix: string;
  connection: RedisClient;
  concurrency: number;
  /** A turn whose handler throws, or whose process dies, is handed out again under the same id. */
  takeTurn(turn: Job): Promise<void>;
  onRedisError: ErrorReporter;
}

/**
 * A BullMQ worker whose drain does not hang when Redis is away. That takes two protected methods
 * and two of the backend's, which is why BullMQ's version is pinned.
 */
export class RedisConsumer extends Worker {
  readonly #handling = new Set<Promise<unknown>>();
  /** Jobs from the start of their handler until Redis has the result. */
  readonly #unacknowledged = new Set<Promise<unknown>>();

  constructor(options: ConsumerOptions) {
    const { lane, prefix, connection, concurrency, onRedisError } = options;
    const processor = (job: Job) => track(this.#handling, options.takeTurn(job));
    super(lane, processor, { ...WORKER_OPTIONS, connection, prefix, concurrency });
    this.on("error", (error) => onRedisError(error, `${lane} consumer`));
    boundWaits(this.backend);
  }

  async drain(): Promise<void> {
    await this.pause(true);
    do {
      await Promise.allSettled(this.#handling);
      const acknowledged = Promise.allSettled(this.#unacknowledged);
      if (!(await settlesWithin(acknowledged, ACKNOWLEDGE_MS)) && this.#handling.size === 0) return;
      // A job that was on its way when the drain began starts now.
      await sleep(0);
    } while (this.#unacknowledged.size > 0);
  }

  override async processJob(...parameters: Parameters<Worker["processJob"]>) {
    // A job that arrives after `close` is left to another worker.
    if (this.closing) return;
    return track(this.#unacknowledged, super.processJob(...parameters));
  }

  protected override async moveToActive(token: string, name?: string): Promise<Job> {
    // A paused worker is still in its blocking read, and would take one more job after it.
    if (this.isPaused()) return undefined as never;
    try {
      return await track(this.#unacknowledged, super.moveToActive(token, name));
    } catch (error) {
      // BullMQ asks again at once when Redis refuses, as it does while full or read-only.
      await sleep(RETRY_MS, undefined, { ref: false });
      throw error;
    }
  }
}

/** When a cluster restarts, BullMQ can wait for ever on the reset of its blocking connection. */
function boundWaits(backend: Worker["backend"]): void {
  const waitForJob = backend.waitForJob.bind(backend);
  const reconnect = backend.reconnectBlocking.bind(backend);
  backend.waitForJob = async (seconds) => {
    const wait = waitForJob(seconds);
    return (await settlesWithin(wait, seconds * 1000 + OVERDUE_MS)) ? wait : null;
  };
  backend.reconnectBlocking = async () => void (await settlesWithin(reconnect(), OVERDUE_MS));
}
