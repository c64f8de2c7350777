import { setImmediate } from "node:timers/promises";

/** A call needs dozens of rounds of the event loop, and in each waits for a slice of every loop under way. */
const SLICE_MS = 0.25;

/** Await the pacer in a long loop, and other work runs after each slice. */
export function createPacer(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnd) return undefined;
    return setImmediate().then(() => {
      sliceEnd = performance.now() + SLICE_MS;
    });
  };
}
