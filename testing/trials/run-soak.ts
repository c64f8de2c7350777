import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { mixedLines } from "../faults/batch-lines.ts";
import { Caller } from "../faults/caller.ts";
import { type Deployment, type Runner, startDeployment } from "../faults/deployment.ts";
import { type FileHost, startFileHost } from "../faults/file-host.ts";
import { waitFor } from "../faults/wait-for.ts";

export interface SoakOptions {
  /** The bundled `cli.js`. */
  cli: string;
  runner: Runner;
  files: number;
  log(line: string): void;
}

/** What an idle deployment holds. */
export interface Holdings {
  /** Open files, sockets and pipes of the API and the workers. */
  handles: number;
  /** Files and folders in the store. */
  storeEntries: number;
  /** Redis keys with no expiry, and the members of its collections. */
  redisEntries: number;
}

export interface SoakReport {
  /** For the API and each worker, with their parsers: the mean resident MB in each quarter. */
  megabytes: Record<string, number[]>;
  before: Holdings;
  after: Holdings;
}

const BATCH_FILES = 250;
const CALLS_PER_BATCH = 10;
const LIFE_SECONDS = 20;
// Long enough for data to expire, its sweep to come round and idle sockets to close.
const REST_MS = LIFE_SECONDS * 2500;
const SAMPLE_MS = 200;
const COUNT_REDIS_ENTRIES = `
  local sizes = { list = "LLEN", set = "SCARD", zset = "ZCARD", hash = "HLEN", stream = "XLEN" }
  local count = 0
  for _, key in ipairs(redis.call("KEYS", "*")) do
    local size = sizes[redis.call("TYPE", key).ok]
    if redis.call("TTL", key) < 0 then count = count + (size and redis.call(size, key) or 1) end
  end
  return count`;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

async function holdingsAtRest({ services, dataDirectory, redis }: Deployment): Promise<Holdings> {
  await sleep(REST_MS);
  const entries = await waitFor("a listing", () => readdir(dataDirectory, { recursive: true }));
  return {
    handles: sum(services.map((service) => service.tree()[0]?.handles ?? 0)),
    storeEntries: entries.length,
    redisEntries: Number((await redis?.command("EVAL", COUNT_REDIS_ENTRIES, 0)) ?? 0),
  };
}

/** One batch, with some of the files as synchronous calls beside it. Only expiry removes it. */
async function work(caller: Caller, host: FileHost, first: number, count: number): Promise<void> {
  const lines = await mixedLines(first, count, host);
  const calls = lines.splice(1, CALLS_PER_BATCH);
  const id = await caller.submit(lines);
  for (const line of calls) await caller.prepare(line);
  const results = await caller.results(id);
  assert.equal(results.length, lines.length);
  for (const line of results)
    if (line.status === "failed") assert.equal(line.error.code, "corrupt_file");
}

async function soak(
  deployment: Deployment,
  host: FileHost,
  options: SoakOptions,
): Promise<SoakReport> {
  const { runner, files, log } = options;
  const caller = new Caller(deployment.api);
  await work(caller, host, files, BATCH_FILES);
  // BullMQ keeps a counter from a lane's first job on. A request with no file is a job to settle.
  const messages = [{ role: "user" as const, content: "Hello" }];
  await caller.run([{ custom_id: "no-file", body: { model: "m", messages } }]);
  const before = await holdingsAtRest(deployment);

  let done = 0;
  const samples: { quarter: number; bytes: number[] }[] = [];
  const sampler = setInterval(() => {
    const bytes = deployment.services.map((service) => service.treeBytes());
    samples.push({ quarter: Math.floor((done * 4) / files), bytes });
  }, SAMPLE_MS).unref();
  for (; done < files; done += BATCH_FILES) {
    log(`${runner}: ${done} of ${files} files`);
    await work(caller, host, done, Math.min(BATCH_FILES, files - done));
  }
  clearInterval(sampler);

  const rows = deployment.services.map((_service, index) => {
    const means = [0, 1, 2, 3].map((wanted) => {
      const within = samples.filter(({ quarter }) => quarter === wanted);
      return Math.round(
        sum(within.map(({ bytes }) => bytes[index] ?? 0)) / within.length / 2 ** 20,
      );
    });
    return [index === 0 ? "API" : `worker ${index}`, means];
  });
  return { megabytes: Object.fromEntries(rows), before, after: await holdingsAtRest(deployment) };
}

/** Sends distinct files through one deployment whose batches and cache soon expire. */
export async function runSoak(options: SoakOptions): Promise<SoakReport> {
  const { cli, runner } = options;
  const host = await startFileHost();
  const environment = {
    ATTACHE_FETCH_ALLOW: host.origin,
    ATTACHE_BATCH_TTL: String(LIFE_SECONDS),
    ATTACHE_CACHE_TTL: String(LIFE_SECONDS),
  };
  const deployment = await startDeployment({ cli, runner, workers: 2, environment });
  return soak(deployment, host, options).finally(() =>
    Promise.all([deployment.close(), host.close()]),
  );
}
