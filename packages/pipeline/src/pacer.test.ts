import { expect, test, vi } from "vitest";
import { createPacer } from "./pacer.ts";

test("loops take one slice in each round of the event loop between them, and all end", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  let round = 0;
  const count = () => setImmediate(() => ++round < 20 && count());
  count();
  const slices = [];
  async function loop(name) {
    const pace = createPacer();
    for (let step = 0; step < 2; step++) {
      await pace();
      slices.push({ name, round });
    }
  }
  await Promise.all(["a", "b", "c"].map(loop)).finally(() => clock.mockRestore());
  expect(slices.map(({ name }) => name).join("")).toBe("abcabc");
  expect(new Set(slices.map(({ round }) => round)).size).toBe(6);
});
