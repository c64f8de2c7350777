import { AttacheError } from "@attache/protocol/core";
import type { Environment } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import type { Backend } from "./backend.ts";

const IDLE_MS = 300_000;

/** An in-process back end that opens at the first call, and closes when calls have long ceased. */
export class SharedBackend {
  readonly #environment: () => Environment;
  readonly #calls = new Set<Promise<unknown>>();
  #backend: Promise<Backend> | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(environment: () => Environment) {
    this.#environment = environment;
  }

  async use<Result>(work: (backend: Backend) => Promise<Result>): Promise<Result> {
    clearTimeout(this.#idleTimer);
    this.#backend ??= this.#open();
    const call = this.#backend.then(work);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
      if (this.#calls.size === 0) {
        this.#idleTimer = setTimeout(() => this.close().catch(() => {}), IDLE_MS).unref();
      }
    }
  }

  /** Waits for the calls under way. A later call opens a new back end. */
  async close(): Promise<void> {
    const opening = this.#backend;
    this.#backend = undefined;
    await Promise.allSettled(this.#calls);
    const backend = await opening?.catch(() => undefined);
    await backend?.close();
  }

  async #open(): Promise<Backend> {
    try {
      const { openLocalBackend } = await import("./open-local-backend.ts");
      return await openLocalBackend(this.#environment());
    } catch (error) {
      this.#backend = undefined;
      if (!(error instanceof UsageError)) throw error;
      throw new AttacheError("invalid_request", error.message, { cause: error });
    }
  }
}
