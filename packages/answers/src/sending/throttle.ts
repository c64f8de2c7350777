import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

const OPENING_CALLS = 4;
/** A wrong key is refused sooner than this, and a first call that hangs must not hold up the rest. */
const OPENING_MS = 3000;

/**
 * How many calls are under way. One goes alone, so that a wrong key costs one call. Each success
 * then adds one, until the server pushes back: that halves the number, and growth turns slow.
 */
export class Throttle {
  readonly #most: number;
  readonly #turns = pLimit(1);
  #limit = 1;
  #hasPushedBack = false;
  #loweredAt = 0;
  #pausedUntil = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** Runs `work` in its turn, or at once if the signal ends a pause. */
  run<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return this.#turns(async () => {
      const isOpening = this.#limit === 1 && !this.#hasPushedBack;
      const opening = isOpening ? setTimeout(() => this.speedUp(), OPENING_MS) : undefined;
      while (Date.now() < this.#pausedUntil && !signal.aborted)
        await sleep(this.#pausedUntil - Date.now(), undefined, { signal }).catch(() => {});
      return work().finally(() => clearTimeout(opening));
    });
  }

  speedUp(): void {
    const limit = this.#limit;
    this.#setLimit(this.#hasPushedBack ? limit + 1 / limit : Math.max(limit + 1, OPENING_CALLS));
  }

  /** Holds every call back for `waitMs`. Calls that were sent together count as one refusal. */
  slowDown(sentAt: number, waitMs: number): void {
    const now = Date.now();
    this.#hasPushedBack = true;
    this.#pausedUntil = Math.max(this.#pausedUntil, now + waitMs);
    if (sentAt <= this.#loweredAt) return;
    this.#loweredAt = now;
    this.#setLimit(this.#limit / 2);
  }

  #setLimit(limit: number): void {
    this.#limit = Math.min(Math.max(limit, 1), this.#most);
    this.#turns.concurrency = Math.floor(this.#limit);
  }
}
