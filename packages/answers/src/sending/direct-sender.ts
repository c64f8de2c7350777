import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type SharedWindow, saidByAny } from "@attache/models";
import { AttacheError } from "@attache/protocol/core";
import type { Spending } from "../cost/spending.ts";
import { NO_USAGE } from "../cost/usage.ts";
import { oversizedReply, type Reply, readResponse } from "../reply/read-response.ts";
import type { BodyFitter } from "./body-fitter.ts";
import type { Call, Outcome, Sender } from "./call.ts";
import { Refusal, TIMED_OUT, TOO_LARGE } from "./refusal.ts";
import { isUnreachable, mayBeBilled, remedyFor } from "./remedy.ts";
import type { Throttle } from "./throttle.ts";

/** Posts a request, and gives the response's JSON or throws a Refusal. */
export type Post = (body: Buffer, signal?: AbortSignal) => Promise<unknown>;

export interface DirectSettings {
  post: Post;
  throttle: Throttle;
  spending: Spending;
  model: string;
  fitter: BodyFitter;
  sharedWindow: SharedWindow;
  /** The window of a server that would cut a longer prompt in silence. */
  silentWindow?: number;
  keyName: string;
  /** Whether earlier runs had replies, so that a row of refusals says less of the key or address. */
  hasAnswered?: boolean;
  /** Drops the calls under way, too. */
  signal?: AbortSignal;
  /** Whether a reply keeps the provider's whole body. */
  keepsResponse?: boolean;
  onCall?(result: "answered" | "throttled" | "failed", seconds: number): void;
  /** The first wait before a call is repeated. It doubles each time. */
  retryMs?: number;
}

const MOST_ATTEMPTS = 5;
/** For a call that timed out, or a server that has never been reached. */
const FEW_ATTEMPTS = 2;
const LONGEST_BACKOFF_MS = 60_000;
/** How long a server may refuse every call as too many, before the run stops. */
const BUSY_PATIENCE_MS = 900_000;
const MOST_FAILURES_IN_A_ROW = 100;
const MOST_FAILURES_AT_START = 20;
const NEAR_WINDOW = 2 / 3;
const LEAST_UNCUT_SHARE = 0.75;
const CROWDED = saidByAny("crowded");

type Keep = Parameters<Sender>[1];
type Sent = { sentAt: number; hadFormat: boolean; lessons: number; backoffMs: number };
type Attempt = Outcome | { again: "wait" | "retry" | "now"; refusal: Refusal; error: AttacheError };

/** Sends calls one by one, as fast as the server takes them. */
export class DirectSender {
  readonly #settings: DirectSettings;
  readonly #stop = new AbortController();
  #busySince: number | undefined;
  #failuresInARow = 0;
  #hasReachedServer = false;
  #hasAnswered: boolean;

  constructor(settings: DirectSettings) {
    this.#settings = settings;
    this.#hasAnswered = settings.hasAnswered ?? false;
    const { signal } = settings;
    setMaxListeners(0, this.#stop.signal, ...(signal ? [signal] : []));
    const cancel = () => this.stop(new AttacheError("cancelled", "The run was cancelled."));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel, { once: true, signal: this.#stop.signal });
  }

  /** Why no more calls are made. */
  get stopped(): AttacheError | undefined {
    return this.#stop.signal.reason;
  }

  /** Aborts when the sender stops. */
  get stopping(): AbortSignal {
    return this.#stop.signal;
  }

  /** Calls under way are left to end, since they are paid for. */
  stop(reason: AttacheError): undefined {
    this.#stop.abort(reason);
  }

  readonly send: Sender = async (call, keep) => {
    const { throttle, silentWindow = Infinity, retryMs = 500 } = this.#settings;
    const { signal } = this.#stop;
    if (call.inputTokens > silentWindow) return { tooLong: { windowTokens: silentWindow } };
    for (let failures = 0, waits = 0; !this.stopped; ) {
      const backoff = Math.min(retryMs * 2 ** (failures + waits), LONGEST_BACKOFF_MS);
      const attempt = await throttle.run(signal, () => this.#whenThereIsRoom(call, keep, backoff));
      if (!attempt || !("again" in attempt)) return attempt;
      const { again, refusal, error } = attempt;
      if (again === "wait") waits++;
      if (again !== "retry") continue;
      const isDown = isUnreachable(refusal);
      const isUnlikely = refusal.body === TIMED_OUT || (isDown && !this.#hasReachedServer);
      if (++failures >= (isUnlikely ? FEW_ATTEMPTS : MOST_ATTEMPTS))
        return isDown ? this.stop(error) : this.#fail(error);
      await sleep(refusal.waitMs ?? backoff, undefined, { signal }).catch(() => {});
    }
    return undefined;
  };

  /** One call fails alone. Only a long row of them shows that all would. */
  #fail(error: AttacheError): Outcome | undefined {
    const most = this.#hasAnswered ? MOST_FAILURES_IN_A_ROW : MOST_FAILURES_AT_START;
    return ++this.#failuresInARow >= most ? this.stop(error) : { error: error.toJSON() };
  }

  /** Waits for room in the server's window and under the limit on cost. */
  async #whenThereIsRoom(call: Call, keep: Keep, backoffMs: number): Promise<Attempt | undefined> {
    const { spending, sharedWindow, model } = this.#settings;
    if (this.stopped) return undefined;
    const leave = await sharedWindow.enter(call, model, this.stopping);
    const release = await spending.reserve(call);
    try {
      if (!release) return this.stop(spending.limitError(spending.mostCost(call)));
      return this.stopped ? undefined : await this.#attempt(call, keep, backoffMs);
    } finally {
      release?.();
      leave();
    }
  }

  async #attempt(call: Call, keep: Keep, backoffMs: number): Promise<Attempt | undefined> {
    const { throttle, spending, fitter, signal, silentWindow, onCall } = this.#settings;
    const [hadFormat, { lessons }] = [call.hasFormat(), fitter];
    const sent = { sentAt: Date.now(), hadFormat, lessons, backoffMs };
    const seconds = () => (Date.now() - sent.sentAt) / 1000;
    const reply = await this.#exchange(fitter.fit(call.body()));
    if (reply instanceof Refusal) {
      if (mayBeBilled(reply)) spending.pay(reply.usage ?? NO_USAGE, call);
      if (signal?.aborted) return undefined;
      const attempt = this.#afterRefusal(reply, call, sent);
      const isBusy = attempt && "again" in attempt && attempt.again === "wait";
      onCall?.(isBusy ? "throttled" : "failed", seconds());
      if (attempt && "tooLong" in attempt) await keep(attempt);
      return attempt;
    }
    spending.learn(reply.usage, call);
    reply.usage = spending.pay(reply.usage, call);
    const outcome = this.#wasCut(call, reply)
      ? { tooLong: { windowTokens: silentWindow } }
      : { reply };
    await keep(outcome);
    onCall?.("answered", seconds());
    this.#hasReachedServer = true;
    this.#hasAnswered = true;
    this.#busySince = undefined;
    this.#failuresInARow = 0;
    throttle.speedUp();
    return outcome;
  }

  /** A prompt near the window may have passed it in the model's own tokens, and lost about half. */
  #wasCut({ inputTokens }: Call, { usage }: Reply): boolean {
    const { silentWindow = Infinity } = this.#settings;
    const share = usage.input_tokens / inputTokens;
    return inputTokens > silentWindow * NEAR_WINDOW && share > 0 && share < LEAST_UNCUT_SHARE;
  }

  async #exchange(body: Buffer): Promise<Reply | Refusal> {
    const { post, signal, keepsResponse } = this.#settings;
    try {
      const response = await post(body, signal);
      const reply = readResponse(response);
      return keepsResponse && reply.ending !== "oversized" ? { ...reply, response } : reply;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.body === TOO_LARGE ? oversizedReply() : error;
    }
  }

  #afterRefusal(refusal: Refusal, call: Call, sent: Sent): Attempt | undefined {
    const { keyName, throttle, fitter, sharedWindow } = this.#settings;
    this.#hasReachedServer ||= refusal.status > 0;
    if (CROWDED.test(refusal.body)) sharedWindow.isShared = true;
    const remedy = remedyFor(refusal, keyName, this.#hasAnswered);
    if (remedy.kind === "shorten") return { tooLong: remedy.tooLong };
    const { kind, error } = remedy;
    fitter.learn(refusal.body);
    if (fitter.lessons > sent.lessons) return { again: "now", refusal, error };
    switch (kind) {
      case "stop":
        return this.stop(error);
      case "wait": {
        const waitMs = refusal.waitMs ?? sent.backoffMs;
        this.#busySince ??= Date.now();
        if (Date.now() + waitMs - this.#busySince > BUSY_PATIENCE_MS) return this.stop(error);
        throttle.slowDown(sent.sentAt, waitMs);
        return { again: "wait", refusal, error };
      }
      case "retry":
        return { again: "retry", refusal, error };
      case "drop_format":
        if (!sent.hadFormat) return { error: error.toJSON() };
        call.dropFormat();
        return { again: "now", refusal, error };
      case "doubt":
        return this.#fail(error);
      case "fail":
        return { error: error.toJSON() };
    }
  }
}
