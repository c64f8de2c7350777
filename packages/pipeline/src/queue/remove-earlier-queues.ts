import { Cluster } from "ioredis";
import { LANES } from "./job-queue.ts";
import type { RedisClient } from "./redis-client.ts";

/** Follows the deployment's own prefix in every key. Stored formats 1 and 2 had nothing there. */
export const KEY_LAYOUT = "v3";

/** Nothing reads an earlier release's keys: upkeep adds its batches' jobs again, from the store. */
export async function removeEarlierQueues(client: RedisClient, tag: string): Promise<void> {
  if ((await client.exists(LANES.map((lane) => `${tag}:${lane}:id`))) === 0) return;
  for (const node of client instanceof Cluster ? client.nodes("master") : [client]) {
    for await (const keys of node.scanStream({ count: 1000 }) as AsyncIterable<string[]>) {
      const earlier = keys.filter(
        (key) => key.startsWith(`${tag}:`) && !key.startsWith(`${tag}:${KEY_LAYOUT}:`),
      );
      if (earlier.length > 0) await client.unlink(earlier);
    }
  }
}
