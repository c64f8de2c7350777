import type { RedisLink } from "./redis-link.ts";

export type Script<Result> = (key: string, ...words: (string | number)[]) => Promise<Result>;

/**
 * Lets the rest of a script write though Redis is at `maxmemory`. Redis checks its memory only at a
 * script's first write, and a removal always passes. Accepted work can so go on, and free memory.
 */
export const EVEN_WHEN_FULL = "redis.call('DEL', KEYS[1] .. ':nothing')";

let defined = 0;

/** A Lua script with one key. Any other key that it uses must begin with that one. */
export function defineScript<Result>(link: RedisLink, lua: string): Script<Result> {
  const name = `attache${defined++}`;
  link.client.defineCommand(name, { numberOfKeys: 1, lua });
  const commands = link.client as unknown as Record<string, Script<Result>>;
  return (...words) => link.run(() => (commands[name] as Script<Result>)(...words));
}
