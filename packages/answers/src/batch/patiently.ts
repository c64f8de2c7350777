import { setTimeout as sleep } from "node:timers/promises";
import { AttacheError } from "@attache/protocol/core";
import { asRefusal } from "../providers/provider.ts";
import type { Refusal } from "../sending/refusal.ts";
import { remedyFor } from "../sending/remedy.ts";

export interface Patience {
  keyName: string;
  /** The first wait, which doubles each time. */
  retryMs: number;
  signal?: AbortSignal;
}

const LONGEST_WAIT_MS = 60_000;

/** The error that ends a run, for a refusal that nothing here can mend. */
export function errorOf(refusal: Refusal, keyName: string): AttacheError {
  const remedy = remedyFor(refusal, keyName);
  if (remedy.kind !== "shorten") return remedy.error;
  const message = `The provider refused the batch as too large (${refusal.message}).`;
  return new AttacheError("upstream_failed", message);
}

export function mayPass(refusal: Refusal): boolean {
  return ["wait", "retry"].includes(remedyFor(refusal).kind);
}

export function pause(refusal: Refusal, attempt: number, { retryMs, signal }: Patience) {
  const waitMs = refusal.waitMs ?? Math.min(retryMs * 2 ** attempt, LONGEST_WAIT_MS);
  return sleep(waitMs, undefined, { signal });
}

/** Repeats a call that costs nothing, while it fails in a way that may pass. Throws the Refusal. */
export async function patiently<Result>(
  patience: Patience,
  attempts: number,
  work: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof AttacheError) throw error;
      const refusal = asRefusal(error);
      if (!mayPass(refusal) || attempt + 1 >= attempts) throw refusal;
      await pause(refusal, attempt, patience);
    }
  }
}
