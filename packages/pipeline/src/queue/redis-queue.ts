import type { Queue } from "bullmq";
import { byLane, type ErrorReporter, type JobQueue, LANES } from "./job-queue.ts";
import { createRedisClient, type RedisClient } from "./redis-client.ts";
import { RedisConsumer } from "./redis-consumer.ts";
import { createCounts } from "./redis-counts.ts";
import { reportRedisErrors } from "./redis-errors.ts";
import { RedisLane } from "./redis-lane.ts";
import { RedisLink } from "./redis-link.ts";
import { connectRedisNotices } from "./redis-notices.ts";
import { createRoomCheck } from "./redis-room.ts";
import { KEY_LAYOUT, removeEarlierQueues } from "./remove-earlier-queues.ts";
import { settlesWithin } from "./settles-within.ts";

const FIRST_CONNECTION_MS = 3000;
const CLOSE_MS = 1000;
/** With this many waiting, a lane has enough to do while Redis is short of room. */
const ENOUGH_JOBS = 1000;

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
  const tag = `{${options.prefix ?? "attache"}}`;
  const prefix = `${tag}:${KEY_LAYOUT}`;
  const onRedisError = reportRedisErrors(onError);
  const link = new RedisLink(url, onRedisError);
  const lanes = byLane((lane) => new RedisLane(lane, prefix, link, onRedisError));
  const notices = connectRedisNotices(url, `${prefix}:notices`, link, onRedisError);
  const bullQueues = Object.values(lanes).map(({ queue }) => queue);
  const consumers: RedisConsumer[] = [];
  const check = createRoomCheck(link, prefix);
  const counts = createCounts(link, prefix);
  const markKey = (name: string) => `${prefix}:mark:${name}`;
  let connection: RedisClient | undefined;

  function connectConsumers(): RedisClient {
    const report = (error: unknown) => onRedisError(error, "Redis connection");
    const client = createRedisClient(url, "consumer").on("error", report);
    removeEarlierQueues(client, tag).catch(report);
    return client;
  }

  await settlesWithin(Promise.all([link.firstAttempt, notices.firstAttempt]), FIRST_CONNECTION_MS);

  return {
    bullQueues,
    ...counts,
    async add(lane, owner, jobs) {
      // Accepted work can multiply, as a scan does into its pages. The job that adds them waits.
      if (jobs.length > 1 && (await lanes[lane].countWaiting()) >= ENOUGH_JOBS) await check();
      await lanes[lane].add(owner, jobs);
    },
    consume(lane, concurrency, handler) {
      connection ??= connectConsumers();
      const shared = { prefix, connection, onJobError: onError, onRedisError };
      consumers.push(new RedisConsumer({ ...shared, lane: lanes[lane], concurrency, handler }));
    },
    async busyOwners() {
      const owners = await Promise.all(Object.values(lanes).map((lane) => lane.busyOwners()));
      return new Set(owners.flat());
    },
    async drop(owner) {
      const dropped = Object.values(lanes).map((lane) => lane.drop(owner));
      await Promise.all([...dropped, counts.removeCounts(owner)]);
    },
    async setMark(name, value, ttlMs) {
      await link.run((client) => client.set(markKey(name), value, "PX", Math.ceil(ttlMs)));
    },
    claimMark: async (name, ttlMs) =>
      (await link.run((client) => client.set(markKey(name), "1", "PX", Math.ceil(ttlMs), "NX"))) !==
      null,
    getMark: async (name) => (await link.run((client) => client.get(markKey(name)))) ?? undefined,
    publish: notices.publish,
    subscribe: notices.subscribe,
    check,
    async stats() {
      const entries = LANES.map(async (lane) => [lane, await lanes[lane].stats()]);
      return Object.fromEntries(await Promise.all(entries));
    },
    async drain(deadlineMs) {
      await settlesWithin(Promise.all(consumers.map((each) => each.drain())), deadlineMs);
    },
    async close() {
      const closing = [
        ...consumers.map((each) => each.close()),
        ...bullQueues.map((queue) => queue.close()),
      ];
      await settlesWithin(Promise.allSettled(closing), CLOSE_MS);
      notices.close();
      connection?.disconnect();
      link.close();
    },
  };
}
