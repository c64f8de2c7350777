import { LRUCache } from "lru-cache";
import { COUNTS_KEPT_MS, type Counts } from "./job-queue.ts";

/** Each owner's counts by part, with their sum kept up to date. */
export class LocalCounts {
  readonly #owners = new LRUCache<string, { parts: Map<string, Counts>; sum: Counts }>({
    ttl: COUNTS_KEPT_MS,
    ttlAutopurge: true,
  });

  set(owner: string, given: Record<string, Counts>): Counts {
    const { parts, sum } = this.#owners.get(owner) ?? {
      parts: new Map(),
      sum: { version: 0 } as Counts,
    };
    for (const [part, counts] of Object.entries(given)) {
      const known = parts.get(part);
      if (known && known.version > counts.version) continue;
      for (const [name, count] of Object.entries(counts)) {
        sum[name] = (sum[name] ?? 0) + count - (known?.[name] ?? 0);
      }
      parts.set(part, counts);
    }
    this.#owners.set(owner, { parts, sum });
    return { ...sum };
  }

  sum(owner: string): Counts | undefined {
    const sum = this.#owners.get(owner)?.sum;
    return sum && { ...sum };
  }

  remove(owner: string): void {
    this.#owners.delete(owner);
  }
}
