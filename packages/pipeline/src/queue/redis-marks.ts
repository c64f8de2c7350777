import type { JobQueue } from "./job-queue.ts";
import type { RedisLink } from "./redis-link.ts";
import { defineScript, EVEN_WHEN_FULL } from "./redis-script.ts";

type Marks = Pick<JobQueue, "setMark" | "claimMark" | "getMark" | "removeMark">;

const SET = `${EVEN_WHEN_FULL}
return redis.call('SET', KEYS[1], unpack(ARGV))`;

export function createMarks(link: RedisLink, prefix: string): Marks {
  const set = defineScript<string | null>(link, SET);
  const keyOf = (name: string) => `${prefix}:mark:${name}`;
  const whole = (ttlMs: number) => Math.max(Math.ceil(ttlMs), 1);
  return {
    async setMark(name, value, ttlMs) {
      await set(keyOf(name), value, "PX", whole(ttlMs));
    },
    claimMark: async (name, ttlMs) =>
      (await set(keyOf(name), "1", "PX", whole(ttlMs), "NX")) !== null,
    getMark: async (name) => (await link.run((client) => client.get(keyOf(name)))) ?? undefined,
    async removeMark(name) {
      await link.run((client) => client.del(keyOf(name)));
    },
  };
}
