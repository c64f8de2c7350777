import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { AttacheError } from "@attache/protocol/core";
import type { Spending } from "../cost/spending.ts";
import type { Call, KeptOutcome, Outcome, Sender } from "../question/call.ts";
import { readResponse } from "../reply/read-response.ts";
import { Refusal, remedyFor } from "./refusal.ts";
import type { Throttle } from "./throttle.ts";

/** Posts a request, and gives the response's JSON or throws a Refusal. */
export type Post = (body: Buffer, signal?: AbortSignal) => Promise<unknown>;

export interface DirectSettings {
  post: Post;
  throttle: Throttle;
  spending: Spending;
  keyName?: string;
  /** Drops the calls under way, too. */
  signal?: AbortSignal;
  /** Whether a reply keeps the provider's whole body. */
  keepsResponse?: boolean;
  onCall?(result: "answered" | "throttled" | "failed", seconds: number): void;
  /** The first wait before a call is repeated. It doubles each time. */
  retryMs?: number;
}

const MOST_ATTEMPTS = 5;
const LONGEST_BACKOFF_MS = 60_000;
/** How long a server may refuse every call as too many, before the run stops. */
const BUSY_PATIENCE_MS = 900_000;
const MOST_FAILURES_IN_A_ROW = 100;

type Attempt = Outcome | { again: "wait" | "retry" | "now"; refusal: Refusal; error: AttacheError };

/** Sends calls one by one, as fast as the server takes them. */
export class DirectSender {
  readonly #settings: DirectSettings;
  readonly #stop = new AbortController();
  #busySince: number | undefined;
  #failuresInARow = 0;
  #hasReachedServer = false;

  constructor(settings: DirectSettings) {
    this.#settings = settings;
    const { signal } = settings;
    setMaxListeners(0, this.#stop.signal, ...(signal ? [signal] : []));
    const cancel = () => this.stop(new AttacheError("cancelled", "The run was cancelled."));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel, { once: true });
  }

  /** Why no more calls are made. */
  get stopped(): AttacheError | undefined {
    return this.#stop.signal.reason;
  }

  /** Calls under way are left to end, since they are paid for. */
  stop(reason: AttacheError): undefined {
    this.#stop.abort(reason);
  }

  readonly send: Sender = async (call, keep) => {
    const { throttle, retryMs = 500 } = this.#settings;
    const { signal } = this.#stop;
    for (let failures = 0, waits = 0; !this.stopped; ) {
      const backoff = Math.min(retryMs * 2 ** (failures + waits), LONGEST_BACKOFF_MS);
      const attempt = await throttle.run(signal, () => this.#attempt(call, keep, backoff));
      if (!attempt || !("again" in attempt)) return attempt;
      const { again, refusal, error } = attempt;
      if (again === "wait") waits++;
      if (again !== "retry") continue;
      const isUnreachable = refusal.status === 0 && !this.#hasReachedServer;
      if (++failures >= (isUnreachable ? 2 : MOST_ATTEMPTS)) return this.#giveUp(refusal, error);
      await sleep(refusal.waitMs ?? backoff, undefined, { signal }).catch(() => {});
    }
    return undefined;
  };

  #giveUp(refusal: Refusal, error: AttacheError): Outcome | undefined {
    const isDown = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(refusal.body) || !this.#hasReachedServer;
    const isHopeless = ++this.#failuresInARow >= MOST_FAILURES_IN_A_ROW;
    return (refusal.status === 0 && isDown) || isHopeless
      ? this.stop(error)
      : { error: error.toJSON() };
  }

  async #attempt(
    call: Call,
    keep: (outcome: KeptOutcome) => Promise<void>,
    backoffMs: number,
  ): Promise<Attempt | undefined> {
    const { post, throttle, spending, signal, keepsResponse, onCall } = this.#settings;
    if (this.stopped) return undefined;
    const release = await spending.reserve(call);
    if (!release) return this.stop(spending.limitError(spending.mostCost(call)));
    const sentAt = Date.now();
    const hadFormat = call.hasFormat();
    try {
      if (this.stopped) return undefined;
      const response = await post(call.body(), signal);
      const reply = readResponse(response);
      reply.usage = spending.pay(reply.usage, call);
      if (keepsResponse) reply.response = response;
      await keep({ reply });
      onCall?.("answered", (Date.now() - sentAt) / 1000);
      this.#hasReachedServer = true;
      this.#busySince = undefined;
      this.#failuresInARow = 0;
      throttle.speedUp();
      return { reply };
    } catch (error) {
      if (signal?.aborted) return undefined;
      if (!(error instanceof Refusal)) throw error;
      const attempt = this.#afterRefusal(error, call, { hadFormat, sentAt, backoffMs });
      const isBusy = attempt && "again" in attempt && attempt.again === "wait";
      onCall?.(isBusy ? "throttled" : "failed", (Date.now() - sentAt) / 1000);
      if (attempt && "tooLong" in attempt) await keep(attempt);
      return attempt;
    } finally {
      release();
    }
  }

  #afterRefusal(
    refusal: Refusal,
    call: Call,
    sent: { hadFormat: boolean; sentAt: number; backoffMs: number },
  ): Attempt | undefined {
    this.#hasReachedServer ||= refusal.status > 0;
    const remedy = remedyFor(refusal, this.#settings.keyName);
    if (remedy.kind === "shorten") return { tooLong: remedy.tooLong };
    const { kind, error } = remedy;
    switch (kind) {
      case "stop":
        return this.stop(error);
      case "wait": {
        const waitMs = refusal.waitMs ?? sent.backoffMs;
        this.#busySince ??= Date.now();
        if (Date.now() + waitMs - this.#busySince > BUSY_PATIENCE_MS) return this.stop(error);
        this.#settings.throttle.slowDown(sent.sentAt, waitMs);
        return { again: "wait", refusal, error };
      }
      case "retry":
        return { again: "retry", refusal, error };
      case "drop_format":
        if (!sent.hadFormat) return { error: error.toJSON() };
        call.dropFormat();
        return { again: "now", refusal, error };
      case "fail":
        return { error: error.toJSON() };
    }
  }
}
