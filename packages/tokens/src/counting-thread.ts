import { Worker } from "node:worker_threads";
import { AttacheError } from "@attache/protocol/core";
import type { CountAnswer, CountMethod, CountRequest } from "./token-messages.ts";

interface Pending {
  resolve(counts: number[]): void;
  reject(error: AttacheError): void;
}

/** The caller's side of the tokenizer's thread. It keeps the process alive only while it counts. */
export class CountingThread {
  alive = true;
  readonly #worker: Worker;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;

  constructor(script: string) {
    this.#worker = new Worker(script, { execArgv: [] });
    this.#worker.on("message", (answer: CountAnswer) => this.#receive(answer));
    this.#worker.on("error", (error) => this.#fail(error)).on("exit", () => this.#fail());
    this.#worker.unref();
  }

  ask(method: CountMethod, texts: string[]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      const request: CountRequest = { id: ++this.#lastId, method, texts };
      this.#pending.set(request.id, { resolve, reject });
      this.#worker.ref();
      this.#worker.postMessage(request);
    });
  }

  async close(): Promise<void> {
    this.#fail();
    await this.#worker.terminate();
  }

  #receive({ id, counts }: CountAnswer): void {
    this.#pending.get(id)?.resolve(counts);
    this.#pending.delete(id);
    if (this.alive && this.#pending.size === 0) this.#worker.unref();
  }

  #fail(cause?: unknown): void {
    this.alive = false;
    for (const { reject } of this.#pending.values()) {
      reject(new AttacheError("unavailable", "The token counter stopped. Try again.", { cause }));
    }
    this.#pending.clear();
  }
}
