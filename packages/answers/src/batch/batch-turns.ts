import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { BatchFormat } from "@attache/converter";
import { AttacheError } from "@attache/protocol/core";
import type { Spending } from "../cost/spending.ts";
import { Refusal } from "../sending/refusal.ts";
import type { OpenBatch } from "./batch-journal.ts";
import type { Letter, Outbox } from "./outbox.ts";
import { errorOf } from "./patiently.ts";
import { type BatchTools, createBatch, isOverQueue, pollBatch } from "./provider-batches.ts";

export interface BatchCaps {
  maxBytes?: number;
  maxRequests?: number;
  /** The most input tokens to have queued with the provider at once. */
  maxQueuedTokens?: number;
}

export interface TurnSettings extends BatchTools, BatchCaps {
  spending: Spending;
  format: BatchFormat;
  serviceName: string;
  onProgress(done: number, total: number): void;
}

interface Turn {
  batch: OpenBatch;
  /** Absent for a batch of an earlier run. */
  letters?: Letter[];
  release(): void;
  done: number;
}

const LONGEST_POLL_MS = 60_000;
const MOST_OPEN_BATCHES = 50;
/** A provider counts a little more than we do. */
const SHARE_OF_STATED_CAP = 0.85;

const sumOf = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((sum, item) => sum + of(item), 0);

/** Sends an Outbox in batches, as many at once as the caps on queued tokens and on cost allow. */
export class BatchTurns {
  readonly #settings: TurnSettings;
  readonly #open = new Set<Turn>();
  #waiting: Letter[] = [];
  #tokenCap: number;
  #done = 0;

  constructor(settings: TurnSettings) {
    this.#settings = settings;
    this.#tokenCap = settings.maxQueuedTokens ?? Infinity;
  }

  /** Waits for the batches that an earlier run left. Gives the cause if the run must stop. */
  resume(batches: OpenBatch[]): Promise<AttacheError | undefined> {
    for (const batch of batches) this.#track(batch);
    return this.#work();
  }

  send(outbox: Outbox): Promise<AttacheError | undefined> {
    this.#waiting = [...outbox.letters];
    return this.#work(outbox);
  }

  async #work(outbox?: Outbox): Promise<AttacheError | undefined> {
    const { results, spending, retryMs, signal, keyName, onProgress } = this.#settings;
    const total = this.#waiting.length + sumOf([...this.#open], ({ batch }) => batch.requests);
    this.#done = 0;
    try {
      for (let waitMs = retryMs; ; waitMs = Math.min(waitMs * 1.5, LONGEST_POLL_MS)) {
        while (outbox && !results.fatal && !signal?.aborted && (await this.#sendNext(outbox)))
          waitMs = retryMs;
        onProgress(this.#done + sumOf([...this.#open], ({ done }) => done), total);
        if (this.#open.size === 0) break;
        await sleep(waitMs, undefined, { signal });
        for (const turn of this.#open) await this.#poll(turn);
      }
    } catch (error) {
      if (signal?.aborted) return signal.reason;
      if (!(error instanceof Refusal)) throw error;
      return errorOf(error, keyName);
    }
    return results.fatal ?? (this.#waiting[0] && spending.limitError(this.#waiting[0].mostCost));
  }

  /** The longest run of waiting letters that may go now. */
  #take(): Letter[] {
    const { format, spending, maxBytes = Infinity, maxRequests = Infinity } = this.#settings;
    const isIdle = this.#open.size === 0;
    let bytes = Math.min(maxBytes, format.maxBytes) - format.opening.length - format.closing.length;
    let tokens = this.#tokenCap - sumOf([...this.#open], ({ batch }) => batch.tokens);
    let cost = spending.room;
    let count = 0;
    for (const letter of this.#waiting) {
      bytes -= letter.bytes + format.separator.length;
      tokens -= letter.tokens;
      cost -= letter.mostCost;
      if (count >= Math.min(maxRequests, format.maxRequests) || (count > 0 && bytes < 0)) break;
      // A batch is not cut short for room that an open one is about to give back.
      if ((tokens < 0 || cost < 0) && !isIdle) return [];
      if (cost < 0 || (tokens < 0 && count > 0)) break;
      count++;
    }
    return this.#waiting.splice(0, count);
  }

  async #sendNext(outbox: Outbox): Promise<boolean> {
    const { scratch, serviceName, format } = this.#settings;
    const letters = this.#open.size < MOST_OPEN_BATCHES ? this.#take() : [];
    if (letters.length === 0) return false;
    const path = join(scratch, `batch.${format.extension}`);
    outbox.pack(letters, path);
    try {
      const batch = await createBatch(this.#settings, path, {
        service: serviceName,
        requests: letters.length,
        calls: letters.map(({ id }) => id),
        tokens: sumOf(letters, ({ tokens }) => tokens),
        mostCost: sumOf(letters, ({ mostCost }) => mostCost),
        hadFormat: outbox.hasFormat,
      });
      this.#track(batch, letters);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#turnedDown(error, letters);
    } finally {
      rmSync(path, { force: true });
    }
    return true;
  }

  #track(batch: OpenBatch, letters?: Letter[]): void {
    const release = this.#settings.spending.hold(batch.mostCost);
    this.#open.add({ batch, letters, release, done: 0 });
  }

  async #poll(turn: Turn): Promise<void> {
    const poll = await pollBatch(this.#settings, turn.batch);
    if ("done" in poll) {
      turn.done = poll.done;
      return;
    }
    this.#open.delete(turn);
    turn.release();
    if ("ended" in poll) this.#done += turn.batch.requests;
    else if (turn.letters) this.#turnedDown(poll.refusal, turn.letters);
  }

  /** Learns the provider's cap from its refusal, and puts the letters back. */
  #turnedDown(refusal: Refusal, letters: Letter[]): void {
    const { results, keyName } = this.#settings;
    const queued = sumOf([...this.#open], ({ batch }) => batch.tokens);
    const tried = queued + sumOf(letters, ({ tokens }) => tokens);
    this.#waiting = [...letters, ...this.#waiting];
    if (!isOverQueue(refusal)) {
      results.fatal ??= errorOf(refusal, keyName);
    } else if (letters.length === 1 && queued === 0) {
      const message = `The provider's queue has no room even for one request (${refusal.message}). Run it again when other batches have ended, or lower the budget of a request.`;
      results.fatal ??= new AttacheError("upstream_failed", message);
    } else {
      const limit = Number(/Limit: ([\d,]+)/i.exec(refusal.message)?.[1]?.replaceAll(",", ""));
      const stated = limit * SHARE_OF_STATED_CAP;
      const cap = stated < tried ? stated : Math.max(queued, tried / 2);
      this.#tokenCap = Math.min(this.#tokenCap, cap);
    }
  }
}
