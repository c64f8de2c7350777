import { expect, onTestFinished, test, vi } from "vitest";
import { gate } from "../../../../testing/queue-jobs.ts";
import { HostShares } from "./host-shares.ts";

test("a busy host's job waits for its share, is called off after a second, and delays no other", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const shares = new HostShares(1);
  const held = gate();
  const done = [];
  const run = (host, name) => shares.run(host, async () => void done.push(name));
  const first = shares.run("slow", held.wait);
  const late = run("slow", "late");
  expect(await run("quick", "quick")).toBe(true);
  await vi.advanceTimersByTimeAsync(1000);
  const next = run("slow", "next");
  held.open();
  expect(await Promise.all([first, late, next])).toEqual([true, false, true]);
  expect(done).toEqual(["quick", "next"]);
});
