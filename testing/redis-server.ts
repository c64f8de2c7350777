import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { obtainProgram } from "./obtain-program.ts";
import { freePorts, type ServerProcess, startServerProcess } from "./server-process.ts";

const program = await obtainProgram({
  command: "redis-server",
  condaPackage: "redis-server",
  debianPackage: "redis-server",
});

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis = program !== undefined;

export interface RedisServerOptions {
  /** Keep data over a restart. */
  appendOnly?: boolean;
  /** Be a cluster of one node. */
  cluster?: boolean;
  password?: string;
}

export interface RedisServer {
  url: string;
  /** Runs one command on a connection of its own. */
  command(name: string, ...words: (string | number)[]): Promise<unknown>;
  /** Kills the server, as a crash would. `start` brings it back on the same port. */
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  flush(): Promise<void>;
  /** Adds a large key, and sets `maxmemory` so that this share of it is in use. */
  fill(share: number): Promise<void>;
  /** Stops it for good and removes its files. */
  close(): Promise<void>;
}

/** Starts a real Redis on a free loopback port. */
export async function startRedis(options: RedisServerOptions = {}): Promise<RedisServer> {
  if (!program) throw new Error("There is no redis-server: skip this test unless `hasRedis`.");
  const { cluster, password } = options;
  const [port, busPort] = await freePorts(2);
  const cwd = await mkdtemp(join(tmpdir(), "attache-redis-"));
  const args = Object.entries({
    bind: "127.0.0.1",
    port,
    save: "",
    appendonly: options.appendOnly ? "yes" : "no",
    "maxmemory-policy": "noeviction",
    ...(password && { requirepass: password }),
    ...(cluster && {
      "cluster-enabled": "yes",
      "cluster-port": busPort,
      "cluster-announce-ip": "127.0.0.1",
    }),
  }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const isReady = (output: string) => output.includes("Ready to accept connections");
  let server: ServerProcess | undefined;

  const redis: RedisServer = {
    url: `redis${cluster ? "+cluster" : ""}://${password ? `:${encodeURIComponent(password)}@` : ""}127.0.0.1:${port}`,
    async command(name, ...words) {
      const client = new Redis({ host: "127.0.0.1", port, password, protocol: 2 });
      return client.call(name, ...words).finally(() => client.disconnect());
    },
    async start() {
      server ??= await startServerProcess(program, { args, cwd, isReady });
    },
    async stop() {
      await server?.kill();
      server = undefined;
    },
    restart: () => redis.stop().then(redis.start),
    freeze: () => server?.signal("SIGSTOP"),
    thaw: () => server?.signal("SIGCONT"),
    async flush() {
      await redis.command("FLUSHALL");
      await redis.command("SCRIPT", "FLUSH");
    },
    async fill(share) {
      await redis.command("SETRANGE", "{filler}", 2 ** 25, "x");
      const used = /used_memory:(\d+)/.exec(String(await redis.command("INFO", "memory")))?.[1];
      await redis.command("CONFIG", "SET", "maxmemory", Math.round(Number(used) / share));
    },
    close: () => redis.stop().then(() => rm(cwd, { recursive: true, force: true })),
  };
  await redis.start();
  if (cluster) await takeAllSlots(redis);
  return redis;
}

async function takeAllSlots(redis: RedisServer): Promise<void> {
  await redis.command("CLUSTER", "ADDSLOTSRANGE", 0, 16383);
  while (!String(await redis.command("CLUSTER", "INFO")).includes("cluster_state:ok")) {
    await sleep(50);
  }
}
