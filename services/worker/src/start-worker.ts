import { setTimeout as sleep } from "node:timers/promises";
import type { Listener } from "@attache/api/server";
import { createMonitor } from "@attache/monitoring";
import type { Consumer } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import { openRuntime, type RuntimeOptions } from "@attache/runtime";

const STORE_CHECK_MS = 500;

export interface Worker {
  /** Lets running jobs end until the drain's deadline. Another worker repeats the others. */
  stop(): Promise<void>;
}

/** Consumes jobs, once it is sure that it shares the API's store. */
export async function startWorker(options: RuntimeOptions): Promise<Worker> {
  const { settings, log } = options;
  const { parsers, host, workerPort, drainSeconds } = settings;
  const monitor = await createMonitor(settings);
  const { pipeline, pool, close } = await openRuntime({ ...options, monitor });
  let notReady: unknown = new AttacheError("unavailable", "The worker is starting.");
  let isStopping = false;
  let working: { consumer: Consumer; stopUpkeep(): Promise<void> } | undefined;

  async function beginWhenStoreIsShared(): Promise<void> {
    while (!isStopping) {
      try {
        await pipeline.checkSharedStore();
        notReady = undefined;
        const consumer = pipeline.consumeJobs(parsers);
        working = { consumer, stopUpkeep: pipeline.startUpkeep() };
        return log.info({ parsers }, "worker is taking jobs");
      } catch (error) {
        if (String(error) !== String(notReady)) log.warn({}, (error as Error).message);
        notReady = error;
        await sleep(STORE_CHECK_MS);
      }
    }
  }

  async function checkReady(): Promise<void> {
    if (isStopping) throw new AttacheError("unavailable", "The worker is shutting down.");
    if (notReady) throw notReady;
    await pipeline.checkReady();
    await pipeline.checkSharedStore();
  }

  let listener: Listener | undefined;
  if (workerPort !== undefined) {
    const { createApp, listen } = await import("@attache/api/server");
    listener = await listen(createApp({ log, monitor, checkReady }), host, workerPort);
    log.info({ url: listener.url }, `The worker is listening on ${listener.url}`);
  }
  const begun = beginWhenStoreIsShared();
  pool.warm();
  return {
    async stop() {
      isStopping = true;
      await begun;
      await Promise.all([working?.consumer.drain(drainSeconds * 1000), working?.stopUpkeep()]);
      await listener?.close(0);
      await close();
    },
  };
}
