import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { KeptReply, ReplyStore } from "../question/remember-replies.ts";

/** More than the files that are worked on at once, so that equal files share their replies. */
const SHELVES_IN_MEMORY = 160;

function readShelf(path: string): Map<string, KeptReply> {
  const replies = new Map<string, KeptReply>();
  for (const line of existsSync(path) ? readFileSync(path, "utf8").split("\n") : []) {
    try {
      if (line) replies.set(...(JSON.parse(line) as [string, KeptReply]));
    } catch {
      // A line that a crash cut short. Its call is made again.
    }
  }
  return replies;
}

/** Every reply that was paid for, on a shelf for each file, so that only a few are in memory. */
export class ReplyFolder {
  readonly #path: string;
  readonly #shelves = new Map<string, Map<string, KeptReply>>();

  constructor(path: string) {
    this.#path = path;
  }

  static shelfOf(sha256: string): string {
    return sha256.slice(0, 16);
  }

  names(): string[] {
    return existsSync(this.#path) ? readdirSync(this.#path) : [];
  }

  store(shelf: string): ReplyStore {
    return {
      get: (key) => this.#open(shelf).get(key),
      put: (key, reply) => this.put(shelf, key, reply),
    };
  }

  /** With the system before it returns, so that no way of ending the process loses it. */
  put(shelf: string, key: string, reply: KeptReply): void {
    // The line break comes first, to close a line that a crash cut short.
    const append = () =>
      appendFileSync(join(this.#path, shelf), `\n${JSON.stringify([key, reply])}`);
    try {
      append();
    } catch {
      mkdirSync(this.#path, { recursive: true, mode: 0o700 });
      append();
    }
    this.#shelves.get(shelf)?.set(key, reply);
  }

  #open(shelf: string): Map<string, KeptReply> {
    const replies = this.#shelves.get(shelf) ?? readShelf(join(this.#path, shelf));
    this.#shelves.set(shelf, replies);
    if (this.#shelves.size > SHELVES_IN_MEMORY)
      this.#shelves.delete(this.#shelves.keys().next().value as string);
    return replies;
  }
}
