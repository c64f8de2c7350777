import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { RedisServer } from "../redis-server.ts";

/** Each file's bytes as Latin-1, which keeps records readable and any byte intact. */
export type StoreSnapshot = Record<string, string>;
/** The commands that fill an empty Redis, of any version. */
export type RedisSnapshot = [name: string, ...words: string[]][];

export async function readStore(folder: string): Promise<StoreSnapshot> {
  const snapshot: StoreSnapshot = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) snapshot[relative(folder, path)] = await readFile(path, "latin1");
  }
  return snapshot;
}

export async function restoreStore(folder: string, snapshot: StoreSnapshot): Promise<void> {
  for (const [key, content] of Object.entries(snapshot)) {
    await mkdir(dirname(join(folder, key)), { recursive: true });
    await writeFile(join(folder, key), content, "latin1");
  }
}

async function readKey(redis: RedisServer, key: string): Promise<RedisSnapshot> {
  const read = async (name: string, ...words: string[]) =>
    [await redis.command(name, key, ...words)].flat() as string[];
  switch (await redis.command("TYPE", key)) {
    case "string":
      return [["SET", key, ...(await read("GET"))]];
    case "hash":
      return [["HSET", key, ...(await read("HGETALL"))]];
    case "list":
      return [["RPUSH", key, ...(await read("LRANGE", "0", "-1"))]];
    case "set":
      return [["SADD", key, ...(await read("SMEMBERS"))]];
    case "zset":
      return [["ZADD", key, ...(await read("ZRANGE", "0", "-1", "WITHSCORES")).reverse()]];
    default:
      return [];
  }
}

export async function readRedis(redis: RedisServer): Promise<RedisSnapshot> {
  const snapshot: RedisSnapshot = [];
  for (const key of ((await redis.command("KEYS", "*")) as string[]).sort()) {
    const commands = await readKey(redis, key);
    const lifeMs = Number(await redis.command("PTTL", key));
    if (lifeMs === -2) continue;
    snapshot.push(...commands);
    if (lifeMs > 0) snapshot.push(["PEXPIRE", key, String(lifeMs)]);
  }
  return snapshot;
}

export async function restoreRedis(redis: RedisServer, snapshot: RedisSnapshot): Promise<void> {
  for (const command of snapshot) await redis.command(...command);
}
