import { execFileSync } from "node:child_process";
import type { RedisServer } from "../redis-server.ts";
import type { Deployment } from "./deployment.ts";
import { emptyRebuildable, emptyUnsynced } from "./empty-files.ts";
import { isRunning } from "./read-process.ts";
import type { Service } from "./service.ts";
import { waitFor } from "./wait-for.ts";

/** Undoes a fault. It resolves when there is again everything that the work needs. */
export type Repair = () => Promise<void>;
export type Fault = (deployment: Deployment) => Promise<Repair>;

/** The repair of a fault that is over at once. */
export const nothing: Repair = async () => {};

/** Stops a service, and checks that its parsers go with it. */
async function stop(service: Service, signal: NodeJS.Signals): Promise<Repair> {
  const parsers = service.parsers();
  const exitCode = await service.stop(signal);
  if (signal === "SIGTERM" && exitCode !== 0)
    throw new Error(`SIGTERM gave exit code ${exitCode}.`);
  await waitFor("its parsers to end", () => !parsers.some(({ pid }) => isRunning(pid)));
  return () => service.start();
}

function redisOf({ redis }: Deployment): RedisServer {
  if (!redis) throw new Error("This fault needs the Redis runner.");
  return redis;
}

/** A limit on file size stops root too, and cuts a write off in the middle as a full disk does. */
function limitFileSize({ services }: Deployment, bytes: number | "unlimited"): void {
  for (const { pid } of services.filter(({ isRunning }) => isRunning)) {
    execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  }
}

/** The faults that can strike at any moment, and must change no result. */
export const FAULTS = {
  "server killed": ({ api }) => stop(api, "SIGKILL"),
  "server sent SIGTERM": ({ api }) => stop(api, "SIGTERM"),
  "worker killed": ({ workers }) => stop(workers[0], "SIGKILL"),
  "worker sent SIGTERM": ({ workers }) => stop(workers[0], "SIGTERM"),
  async "worker frozen"({ workers: [worker] }) {
    worker.signal("SIGSTOP");
    return async () => worker.signal("SIGCONT");
  },
  async "parsers killed"({ workers: [worker] }) {
    for (const { pid } of worker.parsers()) if (isRunning(pid)) process.kill(pid, "SIGKILL");
    return nothing;
  },
  async "Redis restarted"(deployment) {
    const redis = redisOf(deployment);
    await redis.stop();
    return redis.start;
  },
  async "Redis frozen"(deployment) {
    const redis = redisOf(deployment);
    redis.freeze();
    return async () => redis.thaw();
  },
  async "Redis emptied"(deployment) {
    await redisOf(deployment).flush();
    return nothing;
  },
  async "Redis full"(deployment) {
    const redis = redisOf(deployment);
    await redis.command("CONFIG", "SET", "maxmemory", 1);
    return async () => void (await redis.command("CONFIG", "SET", "maxmemory", 0));
  },
  async "power cut"(deployment) {
    const repairs = await Promise.all(deployment.services.map((each) => stop(each, "SIGKILL")));
    await emptyUnsynced(deployment);
    return async () => void (await Promise.all(repairs.map((repair) => repair())));
  },
  async "records emptied"(deployment) {
    await emptyRebuildable(deployment);
    return nothing;
  },
  async "store full"(deployment) {
    limitFileSize(deployment, 3);
    return async () => limitFileSize(deployment, "unlimited");
  },
} satisfies Record<string, Fault>;
