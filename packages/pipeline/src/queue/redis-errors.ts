import { AttacheError } from "@attache/protocol/core";
import { LRUCache } from "lru-cache";
import type { ErrorReporter } from "./job-queue.ts";

const REPEAT_AFTER_MS = 10_000;

const REMEDIES: [RegExp, string][] = [
  [/^(NOAUTH|WRONGPASS)/, "Check the password in ATTACHE_REDIS_URL."],
  [/^MOVED/, "This is a cluster: begin ATTACHE_REDIS_URL with redis+cluster://."],
  [/maxmemory/, "Give Redis more memory, or wait for running batches to end."],
];

/** Keeps only the message: ioredis attaches the command to an error, with a password in it. */
export function redisUnavailable(error: unknown): AttacheError {
  if (error instanceof AttacheError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = (message || code || "unknown error").replace(/\.$/, "");
  const remedy =
    REMEDIES.find(([pattern]) => pattern.test(reason))?.[1] ??
    "Check that Redis runs at ATTACHE_REDIS_URL; the connection recovers by itself.";
  return new AttacheError("unavailable", `Redis is unavailable: ${reason}. ${remedy}`, {
    retryAfterSeconds: 1,
  });
}

/** In an outage every connection fails twice a second. The log gets each reason now and then. */
export function reportRedisErrors(onError: ErrorReporter): ErrorReporter {
  const recent = new LRUCache<string, true>({ max: 100, ttl: REPEAT_AFTER_MS });
  return (error, context) => {
    const safe = redisUnavailable(error);
    if (recent.has(safe.message)) return;
    recent.set(safe.message, true);
    onError(safe, context);
  };
}
