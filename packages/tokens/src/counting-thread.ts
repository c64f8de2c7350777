import { Worker } from "node:worker_threads";
import type { RankedFile, Ranking } from "@attache/excerpt";
import { AttacheError, type Document } from "@attache/protocol/core";
import type { ResultOf, Task, ThreadAnswer, ThreadRequest } from "./token-messages.ts";

interface Pending {
  resolve(result: ResultOf<Task>): void;
  reject(error: AttacheError): void;
}

/** The caller's side of the tokenizer's thread. It keeps the process alive only while it works. */
export class CountingThread {
  alive = true;
  readonly #worker: Worker;
  readonly #pending = new Map<number, Pending>();
  /** The Documents that the thread has a search index of. Each index goes when its Document does. */
  readonly #indexed = new WeakMap<Document, number>();
  readonly #collected = new FinalizationRegistry((forget: number) => this.#post({ forget }));
  #lastId = 0;

  constructor(script: string) {
    this.#worker = new Worker(script, { execArgv: [] });
    this.#worker.on("message", (answer: ThreadAnswer) => this.#receive(answer));
    this.#worker.on("error", (error) => this.#fail(error)).on("exit", () => this.#fail());
    this.#worker.unref();
  }

  ask<Asked extends Task>(task: Asked): Promise<ResultOf<Asked>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#pending.set(id, { resolve: resolve as Pending["resolve"], reject });
      this.#worker.ref();
      this.#post({ id, task });
    });
  }

  rank(files: RankedFile<Document>[], query: string): Promise<Ranking> {
    const sent = files.map((file) => ({ ...file, source: this.#refer(file.source) }));
    return this.ask({ method: "rank", files: sent, query });
  }

  async close(): Promise<void> {
    this.#fail();
    await this.#worker.terminate();
  }

  #refer(document: Document) {
    const known = this.#indexed.get(document);
    if (known) return { number: known };
    const number = ++this.#lastId;
    this.#indexed.set(document, number);
    this.#collected.register(document, number);
    return { number, sections: document.sections };
  }

  #post(request: ThreadRequest): void {
    this.#worker.postMessage(request);
  }

  #receive({ id, result }: ThreadAnswer): void {
    this.#pending.get(id)?.resolve(result);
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
