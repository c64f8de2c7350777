import { freePorts } from "../../testing/server-process.ts";
import { cpuSecondsOf, descendants, memoryOf } from "../measure/process-tree.ts";
import type { Bench } from "../scenario.ts";
import { Api } from "./api.ts";
import { type Environment, type Service, startService } from "./programs.ts";

export interface DeploymentOptions {
  dataDirectory: string;
  /** On Redis, with one parser process each. With none, the API runs the jobs on every core. */
  workers?: number;
  s3Url?: string;
}

export interface Deployment {
  api: Api;
  /** How many parses the workers' metrics count. */
  parses(): Promise<number>;
  /** So far, of all workers and their parsers. */
  workerCpuSeconds(): number;
  apiPeakMegabytes(): number;
  redisPeakMegabytes(): number;
}

const pidOf = ({ output }: Service) => Number(/"pid":(\d+)/.exec(output)?.[1]);

async function countParses(workerPorts: number[]): Promise<number> {
  let parses = 0;
  for (const port of workerPorts) {
    const response = await fetch(`http://127.0.0.1:${port}/metrics`);
    if (!response.ok) throw new Error(`A worker's /metrics answered ${response.status}.`);
    const counts = (await response.text()).matchAll(/^attache_parse_seconds_count\S* (\d+)/gm);
    for (const [, count] of counts) parses += Number(count);
  }
  return parses;
}

/** Starts Attache's real processes with their default settings, and stops them after `use`. */
export async function withDeployment<Result>(
  bench: Bench,
  { dataDirectory, workers = 0, s3Url }: DeploymentOptions,
  use: (deployment: Deployment) => Promise<Result>,
): Promise<Result> {
  const stops: (() => Promise<unknown>)[] = [];
  const environment: Environment = { ATTACHE_DATA_DIR: dataDirectory, ATTACHE_PORT: "0" };
  if (s3Url) environment.ATTACHE_S3_URL = s3Url;
  try {
    let redisPid = 0;
    if (workers > 0) {
      // Importing this may install Redis, which the other scenarios do not need.
      const { startRedis } = await import("../../testing/redis-server.ts");
      const redis = await startRedis({ appendOnly: true });
      stops.push(redis.close);
      environment.ATTACHE_REDIS_URL = redis.url;
      redisPid = Number(/process_id:(\d+)/.exec(String(await redis.command("INFO")))?.[1]);
    }
    const server = await startService(bench, ["cli.js", "serve"], environment);
    stops.push(server.stop);
    const apiPid = pidOf(server);
    const workerPids: number[] = [];
    const workerPorts = await freePorts(workers);
    for (const port of workerPorts) {
      const settings = { ...environment, ATTACHE_CONCURRENCY: "1", ATTACHE_WORKER_PORT: `${port}` };
      const worker = await startService(bench, ["cli.js", "worker"], settings, /taking jobs/);
      stops.push(worker.stop);
      workerPids.push(pidOf(worker));
    }
    return await use({
      api: new Api(server.url),
      parses: () => countParses(workerPorts),
      workerCpuSeconds: () => cpuSecondsOf(workerPids.flatMap((pid) => [pid, ...descendants(pid)])),
      apiPeakMegabytes: () => memoryOf(apiPid).peak,
      redisPeakMegabytes: () => memoryOf(redisPid).peak,
    });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
