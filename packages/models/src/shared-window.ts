import { LRUCache } from "lru-cache";
import { outputRoom, tokenRatioOf } from "./input-budget.ts";
import type { ProbedServer } from "./probe-server.ts";

export interface CallSize {
  /** By our count. */
  inputTokens: number;
  outputLimit?: number;
}

/** Keeps the calls under way within one window, on a server whose slots share it. */
export class SharedWindow {
  /** False until the server is known, or has shown, to share its window. */
  isShared = false;
  /** While it is not known, calls that share it go one at a time. */
  tokens: number | undefined;
  readonly #waiting = new Set<{ share: number; admit(): void }>();
  readonly #entered = new Set<{ share: number }>();

  /**
   * Waits for room, in turn, and gives the function that frees it. A lone call always has room.
   * The signal ends the wait, for a call that will not be made.
   */
  enter(
    { inputTokens, outputLimit }: CallSize,
    model: string | null,
    signal: AbortSignal,
  ): Promise<() => void> {
    const window = this.tokens;
    const share = window
      ? (inputTokens * tokenRatioOf(model) + outputRoom(window, outputLimit)) / window
      : 1;
    return new Promise((resolve) => {
      const leave = () => {
        this.#waiting.delete(call);
        this.#entered.delete(call);
        this.#admit();
      };
      const admit = () => {
        signal.removeEventListener("abort", admit);
        resolve(leave);
      };
      const call = { share, admit };
      this.#waiting.add(call);
      signal.addEventListener("abort", admit);
      this.#admit();
    });
  }

  #admit(): void {
    for (const next of this.#waiting) {
      if (this.isShared && !this.#hasRoom(next.share)) return;
      this.#waiting.delete(next);
      this.#entered.add(next);
      next.admit();
    }
  }

  #hasRoom(share: number): boolean {
    const taken = [...this.#entered].reduce((sum, call) => sum + call.share, 0);
    return this.#entered.size === 0 || taken + share <= 1;
  }
}

const windows = new LRUCache<string, SharedWindow>({
  max: 256,
  memoMethod: () => new SharedWindow(),
});

/** One for each server in a process, since its runs and its gateway all fill the same window. */
export function sharedWindowOf(address: string, { facts, window, slots }: ProbedServer) {
  const shared = windows.memo(address);
  shared.tokens = window ?? shared.tokens;
  shared.isShared ||= slots !== undefined && slots === facts.sharedSlots;
  return shared;
}
