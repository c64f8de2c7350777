import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";

/** A call needs dozens of rounds of the event loop, and waits for a slice in each. */
const SLICE_MS = 0.05;

/** One loop goes on in each round, however many are under way. */
const waiting = pLimit(1);

/** Await the pacer in a long loop, and other work runs after each slice. */
export function createPacer(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnd) return undefined;
    return waiting(async () => {
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    });
  };
}
