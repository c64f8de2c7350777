import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { RunContext } from "../answers/work-on-run.ts";
import type { Context } from "../context.ts";
import { required } from "../records/records.ts";

/** After this long, a batch's job begins no further file, so that others get the parsers. */
export const LONGEST_JOB_MS = 3000;
const SCANNED_BYTES = 128 * 1024 * 1024;
const SCANNED_KEPT_MS = 60_000;

export interface WorkerContext extends RunContext {
  parsers: number;
  /** The parses under way by cache key, so that an equal file waits for the cache instead. */
  parsesUnderWay: Map<string, Promise<unknown>>;
  /** Files that were there when a worker died run one by one, so that only the guilty one fails. */
  suspects: LimitFunction;
  /** The files whose pages are being read, where the store has no path to give to a parser. */
  scannedFiles: LRUCache<string, Buffer>;
}

export function createWorkerContext(
  context: Context,
  parsers: number,
  stopping: AbortSignal,
): WorkerContext {
  const scannedFiles = new LRUCache<string, Buffer>({
    maxSize: SCANNED_BYTES,
    sizeCalculation: (bytes) => Math.min(bytes.length + 1, SCANNED_BYTES),
    ttl: SCANNED_KEPT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    ignoreFetchAbort: true,
    fetchMethod: async (key) => required(await context.store.get(key)),
  });
  return {
    ...context,
    parsers,
    stopping,
    runs: new Set(),
    parsesUnderWay: new Map(),
    suspects: pLimit(1),
    scannedFiles,
  };
}
