import { randomUUID } from "node:crypto";
import { TenantAnswers } from "./answers/tenant-answers.ts";
import { TenantBatches } from "./batches/tenant-batches.ts";
import { Call } from "./calls/call.ts";
import { WaitingCalls } from "./calls/waiting-calls.ts";
import type { Context, PipelineDependencies } from "./context.ts";
import { type Consumer, consumeJobs } from "./jobs/consume-jobs.ts";
import { DocumentTexts } from "./prepare/document-texts.ts";
import { Records } from "./records/records.ts";
import { startUpkeep } from "./upkeep/start-upkeep.ts";
import { announceStore, checkSharedStore } from "./upkeep/store-identity.ts";

/** Attache without its HTTP layer. It closes none of the dependencies that it is given. */
export class Pipeline {
  readonly #context: Context;
  readonly #waitingCalls: WaitingCalls;

  constructor(dependencies: PipelineDependencies) {
    const records = new Records(dependencies.store);
    const texts = new DocumentTexts(dependencies.store);
    this.#context = { ...dependencies, records, texts };
    this.#waitingCalls = new WaitingCalls(dependencies.settings.limits);
  }

  /** Runs one synchronous call, and removes its files before the result is returned. */
  async call<Result>(
    tenant: string,
    signal: AbortSignal | undefined,
    work: (call: Call) => Promise<Result>,
  ): Promise<Result> {
    const call = new Call(this.#context, this.#waitingCalls, tenant, signal);
    try {
      return await work(call);
    } finally {
      await call.close();
    }
  }

  batches(tenant: string): TenantBatches {
    return new TenantBatches(this.#context, tenant);
  }

  answers(tenant: string): TenantAnswers {
    return new TenantAnswers(this.#context, tenant);
  }

  /** Fails with the reason when the queue or the store cannot take work. */
  async checkReady(): Promise<void> {
    const { queue, store } = this.#context;
    await queue.check();
    await store.checkRoom();
    const probe = `probe-${randomUUID()}`;
    await store.put(probe, "ready");
    await store.remove(probe);
  }

  checkSharedStore(): Promise<void> {
    return checkSharedStore(this.#context);
  }

  announceStore(): () => Promise<void> {
    return announceStore(this.#context);
  }

  startUpkeep(): () => Promise<void> {
    return startUpkeep(this.#context);
  }

  consumeJobs(parsers: number): Consumer {
    return consumeJobs(this.#context, parsers);
  }
}
