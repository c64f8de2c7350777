import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { BatchFormat } from "@attache/converter";
import { makePrivateFolder } from "../folder/private-folder.ts";
import { isNew } from "../maps.ts";
import type { Call } from "../sending/call.ts";

/** A call that waits in the Outbox. */
export interface Letter {
  id: string;
  offset: number;
  bytes: number;
  tokens: number;
  mostCost: number;
}

/** The calls of one round, kept on disk until it is their turn. */
export class Outbox {
  readonly letters: Letter[] = [];
  /** Whether its requests ask for structured output. */
  readonly hasFormat: boolean;
  readonly #path: string;
  readonly #format: BatchFormat;
  readonly #file: number;
  readonly #ids = new Set<string>();
  #bytes = 0;

  constructor(path: string, format: BatchFormat, hasFormat: boolean) {
    this.hasFormat = hasFormat;
    this.#path = path;
    this.#format = format;
    makePrivateFolder(dirname(path));
    this.#file = openSync(path, "w+", 0o600);
  }

  add(id: string, call: Call, mostCost: number): void {
    if (!isNew(this.#ids, id)) return;
    const [before, after] = this.#format.frame(id);
    const record = Buffer.concat([Buffer.from(before), call.body(), Buffer.from(after)]);
    writeFileSync(this.#file, record);
    const [offset, bytes] = [this.#bytes, record.length];
    this.letters.push({ id, offset, bytes, tokens: call.inputTokens, mostCost });
    this.#bytes += record.length;
  }

  /** Writes the provider's batch file of these letters. */
  pack(letters: Letter[], path: string): void {
    const { opening, separator, closing } = this.#format;
    const file = openSync(path, "w", 0o600);
    try {
      for (const [at, { offset, bytes }] of letters.entries()) {
        const record = Buffer.allocUnsafe(bytes);
        readSync(this.#file, record, 0, bytes, offset);
        writeFileSync(file, at === 0 ? opening : separator);
        writeFileSync(file, record);
      }
      writeFileSync(file, closing);
    } finally {
      closeSync(file);
    }
  }

  remove(): void {
    closeSync(this.#file);
    rmSync(this.#path, { force: true });
  }
}
