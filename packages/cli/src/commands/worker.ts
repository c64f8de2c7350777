import { type Environment, readSettings } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import { startWorker } from "@attache/worker";
import { runService } from "./run-service.ts";

export function worker(environment: Environment): Promise<never> {
  const settings = readSettings(environment);
  if (!settings.redisUrl) {
    throw new UsageError(
      "A worker needs ATTACHE_REDIS_URL. Without Redis, `attache serve` runs the jobs itself.",
    );
  }
  return runService(settings, (log) => startWorker({ settings, log }));
}
