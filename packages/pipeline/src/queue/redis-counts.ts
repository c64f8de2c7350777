import { COUNTS_KEPT_MS, type JobOwner, type JobQueue } from "./job-queue.ts";
import type { RedisLink } from "./redis-link.ts";

type CountMethods = Pick<JobQueue, "setCounts" | "sumOfCounts" | "removeCounts">;

// One hash for each owner: a field for each part, and their sum under the empty name.
const SET_COUNTS = `
local function read(field) return cjson.decode(redis.call('HGET', KEYS[1], field) or '{"version":0}') end
local sum = read('')
for part, counts in pairs(cjson.decode(ARGV[1])) do
  local known = read(part)
  if counts.version >= known.version then
    for name, count in pairs(counts) do sum[name] = (sum[name] or 0) + count - (known[name] or 0) end
    redis.call('HSET', KEYS[1], part, cjson.encode(counts))
  end
end
redis.call('HSET', KEYS[1], '', cjson.encode(sum))
redis.call('PEXPIRE', KEYS[1], ${COUNTS_KEPT_MS})
return cjson.encode(sum)`;

export function createCounts(link: RedisLink, prefix: string): CountMethods {
  const keyOf = ({ id }: JobOwner) => `${prefix}:counts:${id}`;
  return {
    async setCounts(owner, parts) {
      const sum = await link.run((client) =>
        client.eval(SET_COUNTS, 1, keyOf(owner), JSON.stringify(parts)),
      );
      return JSON.parse(sum as string);
    },
    async sumOfCounts(owner) {
      const sum = await link.run((client) => client.hget(keyOf(owner), ""));
      return sum === null ? undefined : JSON.parse(sum);
    },
    async removeCounts(owner) {
      await link.run((client) => client.del(keyOf(owner)));
    },
  };
}
