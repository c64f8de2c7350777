import type { Ranker } from "@attache/excerpt";
import { LRUCache } from "lru-cache";
import { CountingThread } from "./counting-thread.ts";

const LONGEST_REMEMBERED = 16_384;
const REMEMBERED_CHARACTERS = 4_000_000;
const ENTRY_OVERHEAD = 64;

/** Counts o200k tokens off the caller's event loop. Special tokens count as plain text. */
export interface TokenCounter {
  /** Exact. */
  count(texts: string[]): Promise<number[]>;
  /** Each within 5%, from a sample of bounded size. */
  estimate(texts: string[]): Promise<number[]>;
  /** Ranks passages on the same thread, which indexes each Document once. */
  rank: Ranker;
  /** Loads the tokenizer now, rather than at the first count. */
  warm(): void;
  close(): Promise<void>;
}

/** `threadScript` is the path of the bundled `token-thread.js`. */
export function createTokenCounter({ threadScript }: { threadScript: string }): TokenCounter {
  // Apart, so that an estimate never depends on what was counted before.
  const remembered = { count: createMemory(), estimate: createMemory() };
  let thread: CountingThread | undefined;

  function running(): CountingThread {
    if (!thread?.alive) thread = new CountingThread(threadScript);
    return thread;
  }

  async function measure(method: keyof typeof remembered, texts: string[]): Promise<number[]> {
    const memory = remembered[method];
    const known = texts.map((text) => {
      if (text === "") return 0;
      return text.length <= LONGEST_REMEMBERED ? memory.get(text) : undefined;
    });
    const unknown = texts.filter((_, index) => known[index] === undefined);
    const counts = unknown.length > 0 ? await running().ask({ method, texts: unknown }) : [];
    for (const [index, text] of unknown.entries()) {
      // A copy, since a substring would keep alive the whole text that it was cut from.
      if (text.length <= LONGEST_REMEMBERED) memory.set(structuredClone(text), counts[index]);
    }
    let next = 0;
    return known.map((count) => count ?? counts[next++] ?? 0);
  }

  return {
    count: (texts) => measure("count", texts),
    estimate: (texts) => measure("estimate", texts),
    rank: (files, query) => running().rank(files, query),
    warm: () => void running(),
    close: async () => thread?.close(),
  };
}

function createMemory(): LRUCache<string, number> {
  return new LRUCache({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_count, text) => text.length + ENTRY_OVERHEAD,
  });
}
