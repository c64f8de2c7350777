import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import type { KeptCall } from "../plan/shelf.ts";
import { makePrivateFolder, namesIn } from "./private-folder.ts";

/** That of the service's records. A line of version 2 is `[key, outcome]`, and has no number. */
const FORMAT_VERSION = 3;

function readLine(line: string): KeptCall[] {
  let stored: unknown;
  try {
    stored = JSON.parse(line);
  } catch {
    // A line that a crash cut short. Its call is made again.
    return [];
  }
  if (Array.isArray(stored)) return [{ key: stored[0], outcome: stored[1] }];
  const { version, ...call } = stored as KeptCall & { version: number };
  if (version <= FORMAT_VERSION) return [call];
  throw new AttacheError("unavailable", "A later release wrote these replies. Upgrade Attache.");
}

/** Every reply that was paid for, in a file for each row's shelf. */
export class ReplyFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  names(): string[] {
    return namesIn(this.#path);
  }

  read(shelf: string): KeptCall[] {
    const path = join(this.#path, shelf);
    return existsSync(path) ? readFileSync(path, "utf8").split("\n").flatMap(readLine) : [];
  }

  /** With the system before it returns, so that no way of ending the process loses it. */
  put(shelf: string, call: KeptCall): void {
    // The line break comes first, to close a line that a crash cut short.
    const line = `\n${JSON.stringify({ version: FORMAT_VERSION, ...call })}`;
    try {
      appendFileSync(join(this.#path, shelf), line);
    } catch {
      makePrivateFolder(this.#path);
      appendFileSync(join(this.#path, shelf), line);
    }
  }
}
