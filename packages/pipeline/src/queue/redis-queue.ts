import type { Queue } from "bullmq";
import { byLane, type ErrorReporter, type JobQueue, type LaneStats } from "./job-queue.ts";
import { NoticeListeners } from "./notice-listeners.ts";
import { createRedisClient, type RedisClient } from "./redis-client.ts";
import { createCounts } from "./redis-counts.ts";
import { reportRedisErrors } from "./redis-errors.ts";
import { RedisLane } from "./redis-lane.ts";
import { RedisLink } from "./redis-link.ts";
import { createMarks } from "./redis-marks.ts";
import { connectRedisNotices } from "./redis-notices.ts";
import { RedisRunner } from "./redis-runner.ts";
import { settlesWithin } from "./settles-within.ts";

const FIRST_CONNECTION_MS = 3000;
const CLOSE_MS = 1000;
const CHECK_VALID_MS = 200;

export interface RedisQueueOptions {
  /** `redis://`, `rediss://`, `redis+cluster://` or `rediss+cluster://`. */
  url: string;
  /** Keeps apart the deployments that share a Redis. */
  prefix?: string;
  onError: ErrorReporter;
}

export interface RedisQueue extends JobQueue {
  /** One for each lane, for Bull Board. */
  readonly bullQueues: Queue[];
}

/** A queue shared through Redis. It resolves even if Redis is down, and connects when it can. */
export async function createRedisQueue(options: RedisQueueOptions): Promise<RedisQueue> {
  const { url, onError } = options;
  // The braces put every key in one cluster slot, which BullMQ's scripts need.
  const prefix = `{${options.prefix ?? "attache"}}`;
  const onRedisError = reportRedisErrors(onError);
  const link = new RedisLink(url, onRedisError);
  const lanes = byLane((lane) => new RedisLane(lane, prefix, link, onRedisError));
  const listeners = new NoticeListeners(onError);
  const channel = `${prefix}:notices`;
  const notices = connectRedisNotices({ url, channel, link, listeners, onError: onRedisError });
  const bullQueues = Object.values(lanes).map(({ queue }) => queue);
  const runners: RedisRunner[] = [];
  const counts = createCounts(link, prefix);
  let connection: RedisClient | undefined;

  await settlesWithin(Promise.all([link.firstAttempt, notices.firstAttempt]), FIRST_CONNECTION_MS);

  return {
    bullQueues,
    ...createMarks(link, prefix),
    ...counts,
    add: (lane, owner, jobs) => lanes[lane].add(owner, jobs),
    consume(name, slots, handler) {
      connection ??= createRedisClient(url, "consumer").on("error", (error) =>
        onRedisError(error, "Redis connection"),
      );
      const shared = { prefix, connection, onJobError: onError, onRedisError };
      runners.push(new RedisRunner({ ...shared, name, lane: lanes[name], slots, handler }));
    },
    async hasJobs(owner) {
      // In one command, since a job may add its successor to another lane and then end.
      const keys = Object.values(lanes).map(({ line }) => line.jobsKey(owner));
      return (await link.run((client) => client.exists(keys))) > 0;
    },
    async drop(owner) {
      const dropped = Object.values(lanes).map(({ line }) => line.drop(owner));
      await Promise.all([...dropped, counts.removeCounts(owner)]);
    },
    publish: notices.publish,
    subscribe: (listener) => listeners.add(listener),
    check: createCheck(link, prefix),
    async stats() {
      const entries = Object.entries(lanes).map(async ([name, lane]) => [
        name,
        await lane.line.stats(),
      ]);
      return Object.fromEntries(await Promise.all(entries)) as Record<
        keyof typeof lanes,
        LaneStats
      >;
    },
    async drain(deadlineMs) {
      await settlesWithin(Promise.all(runners.map((runner) => runner.drain())), deadlineMs);
    },
    async close() {
      const closing = [
        ...runners.map((runner) => runner.close()),
        ...bullQueues.map((queue) => queue.close()),
      ];
      await settlesWithin(Promise.allSettled(closing), CLOSE_MS);
      notices.close();
      connection?.disconnect();
      link.close();
    },
  };
}

/** Probes with a write, which a full or read-only Redis refuses. Close calls share one probe. */
function createCheck(link: RedisLink, prefix: string): () => Promise<void> {
  let probe: Promise<unknown> | undefined;
  let validUntil = 0;
  return async () => {
    if (link.isUp && performance.now() < validUntil) return;
    probe ??= link
      .run((client) => client.set(`${prefix}:probe`, "1", "PX", CHECK_VALID_MS))
      .finally(() => {
        probe = undefined;
      });
    await probe;
    validUntil = performance.now() + CHECK_VALID_MS;
  };
}
