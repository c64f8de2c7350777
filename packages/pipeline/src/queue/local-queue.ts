import { AttacheError } from "@attache/protocol/core";
import { LRUCache } from "lru-cache";
import { byLane, type ErrorReporter, type JobQueue, localNotices } from "./job-queue.ts";
import { LocalCounts } from "./local-counts.ts";
import { LocalLane } from "./local-lane.ts";
import { settlesWithin } from "./settles-within.ts";

/** A queue in this process's memory. While it has no jobs it does not keep the process alive. */
export function createLocalQueue({ onError }: { onError: ErrorReporter }): JobQueue {
  const lanes = byLane((lane) => new LocalLane((error) => onError(error, `${lane} job`)));
  const marks = new LRUCache<string, string>({ ttl: 1, ttlAutopurge: true });
  const counts = new LocalCounts();
  let closed = false;

  const stopLanes = () => Promise.all(Object.values(lanes).map((lane) => lane.stop()));

  function checkOpen(): void {
    if (closed) throw new AttacheError("unavailable", "The queue is closed. Try again shortly.");
  }

  return {
    async add(lane, owner, jobs) {
      checkOpen();
      lanes[lane].add(owner, jobs);
    },
    consume: (lane, concurrency, handler) => lanes[lane].consume(concurrency, handler),
    busyOwners: async () => new Set(Object.values(lanes).flatMap((lane) => lane.busyOwners())),
    async drop(owner) {
      for (const lane of Object.values(lanes)) lane.drop(owner);
      counts.remove(owner.id);
    },
    setCounts: async ({ id }, parts) => counts.set(id, parts),
    sumOfCounts: async ({ id }) => counts.sum(id),
    removeCounts: async ({ id }) => counts.remove(id),
    setMark: async (name, value, ttlMs) => void marks.set(name, value, { ttl: Math.ceil(ttlMs) }),
    async claimMark(name, ttlMs) {
      if (marks.has(name)) return false;
      marks.set(name, "1", { ttl: Math.ceil(ttlMs) });
      return true;
    },
    getMark: async (name) => marks.get(name),
    ...localNotices(),
    check: async () => checkOpen(),
    stats: async () => byLane((lane) => lanes[lane].stats()),
    async drain(deadlineMs) {
      await settlesWithin(stopLanes(), deadlineMs);
    },
    async close() {
      closed = true;
      void stopLanes();
      marks.clear();
    },
  };
}
