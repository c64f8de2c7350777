import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, readSettings } from "../packages/runtime/src/settings.ts";
import { startServer } from "../services/api/src/start-server.ts";
import { startWorker } from "../services/worker/src/start-worker.ts";
import { bundled } from "./bundled.ts";

export interface TestServer {
  url: string;
  dataDirectory: string;
  /** Every log line so far. */
  logs: string[];
  /** Stops it and removes its data. */
  close(): Promise<void>;
}

/**
 * The real server in this process, on a free port and a fresh store; given a Redis, with a worker
 * beside it. For `*.process.test.ts`.
 */
export async function startTestServer(environment: Environment = {}): Promise<TestServer> {
  const ownDirectory = await mkdtemp(join(tmpdir(), "attache-data-"));
  const settings = readSettings({
    ATTACHE_PORT: "0",
    ATTACHE_DATA_DIR: ownDirectory,
    ATTACHE_CONCURRENCY: "2",
    ATTACHE_DRAIN_TIMEOUT: "1",
    ...environment,
  });
  const logs: string[] = [];
  const write = (fields: { err?: unknown }, message: string) => {
    const err = (fields.err as Error | undefined)?.stack;
    logs.push(JSON.stringify({ ...fields, err, message }));
  };
  const log = { info: write, warn: write, error: write };
  const options = { settings, log, scriptsFolder: bundled(".") };
  const server = await startServer(options);
  const worker = settings.redisUrl ? await startWorker(options) : undefined;
  return {
    url: server.url,
    dataDirectory: settings.dataDirectory,
    logs,
    async close() {
      await server.stop();
      await worker?.stop();
      await rm(ownDirectory, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
