import { join } from "node:path";
import { createMonitor } from "@attache/monitoring";
import type { JobQueue } from "@attache/pipeline";
import type { RedisQueue } from "@attache/pipeline/redis-queue";
import { openRuntime, type RuntimeOptions } from "@attache/runtime";
import { UsageError } from "@attache/runtime/usage-error";
import type { ApiDependencies } from "./api-context.ts";
import { createApi } from "./create-api.ts";
import { listen } from "./server/index.ts";

export interface Server {
  url: string;
  /** Drains within the deadline of the settings. */
  stop(): Promise<void>;
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || /^127(\.\d{1,3}){3}$/.test(host);
}

async function boardOf(queue: JobQueue, password?: string): Promise<ApiDependencies["board"]> {
  if (!password) return undefined;
  const { queueBoard } = await import("./admin/queue-board.ts");
  return queueBoard((queue as RedisQueue).bullQueues, password);
}

/** Starts the API, and without Redis also the jobs. */
export async function startServer(options: RuntimeOptions): Promise<Server> {
  const { log, scriptsFolder = import.meta.dirname } = options;
  const { host, port, apiKeys, allowNoAuth, allowedHosts, redisUrl, parsers } = options.settings;
  if (!isLoopback(host) && apiKeys.length === 0 && !allowNoAuth) {
    throw new UsageError(
      `Anyone who can reach ${host} could use this server. Set ATTACHE_API_KEYS, or ATTACHE_ALLOW_NO_AUTH=true.`,
    );
  }
  const settings = {
    ...options.settings,
    allowedHosts: isLoopback(host) ? [...allowedHosts, host] : allowedHosts,
  };
  const monitor = await createMonitor(settings);
  const { pipeline, queue, pool, tokens, close } = await openRuntime({ ...options, monitor });
  const stopping = new AbortController();
  const api = createApi({
    pipeline,
    settings,
    log,
    monitor,
    playgroundFolder: join(scriptsFolder, "playground"),
    board: await boardOf(queue, settings.boardPassword),
    stopping: stopping.signal,
  });
  const listener = await listen(api, host, port).catch(async (cause) => {
    await close();
    const message = `Cannot listen on ${host}:${port} (${cause.code}). Set --port or ATTACHE_PORT.`;
    throw new Error(message, { cause });
  });
  const consumer = redisUrl ? undefined : pipeline.consumeJobs(parsers);
  const chores = [pipeline.startUpkeep(), ...(redisUrl ? [pipeline.announceStore()] : [])];
  tokens.warm();
  if (consumer) pool.warm();
  return {
    url: listener.url,
    async stop() {
      const deadline = Date.now() + settings.drainSeconds * 1000;
      stopping.abort();
      consumer?.stopAsking();
      // Calls under way still need their jobs, so the queue drains second.
      await listener.close(deadline - Date.now());
      await consumer?.drain(Math.max(0, deadline - Date.now()));
      await Promise.all(chores.map((stop) => stop()));
      await close();
    },
  };
}
