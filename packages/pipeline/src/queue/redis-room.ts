import { redisUnavailable } from "./redis-errors.ts";
import type { RedisLink } from "./redis-link.ts";

/** BullMQ cannot start a job in a full Redis, so the rest is kept for the work that was accepted. */
const USABLE_SHARE = 0.8;
const VALID_MS = 200;

// A script, so that a cluster asks the node that has our keys. A read-only Redis refuses the write.
const PROBE = `
redis.call('SET', KEYS[1], 1, 'PX', ${VALID_MS})
local info = redis.pcall('INFO', 'memory')
return type(info) == 'string' and info or ''`;

/** Gives the check that fails when Redis should get no new work. Close calls share one probe. */
export function createRoomCheck(link: RedisLink, prefix: string): () => Promise<void> {
  let probe: Promise<unknown> | undefined;
  let validUntil = 0;
  return async () => {
    if (link.isUp && performance.now() < validUntil) return;
    probe ??= link
      .run((client) => client.eval(PROBE, 1, `${prefix}:probe`))
      .finally(() => {
        probe = undefined;
      });
    const info = String(await probe);
    const bytesOf = (name: string) => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(info)?.[1]);
    const most = bytesOf("maxmemory");
    if (most > 0 && bytesOf("used_memory") > most * USABLE_SHARE) {
      throw redisUnavailable(new Error(`over ${USABLE_SHARE * 100}% of its maxmemory is in use`));
    }
    validUntil = performance.now() + VALID_MS;
  };
}
