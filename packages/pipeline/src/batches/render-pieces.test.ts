import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { renderPieces } from "./render-pieces.ts";

const slotOf = (attachment) => ({ attachment, view: {} });

/** Each group is a list of requests, and each request a list of pieces. */
function render(groups, readText) {
  const context = { store: { stat: async () => ({}) }, texts: { slotBytes: readText } };
  const batch = { keys: { document: (id) => id } };
  return renderPieces(
    context,
    batch,
    groups.map((requests) => requests.flat()),
  );
}

test("pieces keep their order, whichever text is read first", async () => {
  const piece = fc.oneof(fc.constantFrom("", "x", "é"), fc.constantFrom("1", "3", "9").map(slotOf));
  const groups = fc.array(fc.array(fc.array(piece, { maxLength: 5 })), { maxLength: 4 });
  async function readText(id) {
    for (let turn = 0; turn < Number(id); turn++) await setImmediate();
    return Buffer.from(`<${id}>`);
  }
  const holds = fc.asyncProperty(groups, async (given) => {
    const expected = given.flat(2).map((each) => (each.view ? `<${each.attachment}>` : each));
    expect(await text(render(given, readText))).toBe(expected.join(""));
  });
  await fc.assert(holds, { seed: 1 });
});

test("a few texts are read ahead of a slow reader, and no more", async () => {
  const readText = vi.fn(async () => Buffer.alloc(300_000));
  const blocks = render([Array.from({ length: 200 }, (_, id) => [slotOf(`${id}`)])], readText);
  await blocks.next();
  for (let turn = 0; turn < 50; turn++) await setImmediate();
  expect(readText.mock.calls.length).toBeGreaterThan(1);
  expect(readText.mock.calls.length).toBeLessThan(12);
  await blocks.return();
});

test("a reader that stalls holds one block, and its text is read again when it goes on", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const long = "0123456789".repeat(100_000);
  const readText = vi.fn(async () => Buffer.from(long));
  const blocks = render([[[slotOf("1")]]], readText);
  const { value: first } = await blocks.next();
  expect(first.buffer.byteLength).toBe(256 * 1024);
  vi.advanceTimersByTime(1000);
  expect(first + (await text(blocks))).toBe(long);
  expect(readText).toHaveBeenCalledTimes(2);
});

test("a text that cannot be read ends the answer with its error", async () => {
  const requests = [["a", slotOf("1")], [slotOf("2")], [slotOf("3")]];
  const blocks = render([requests], () => Promise.reject(new Error("The store failed.")));
  await expect(text(blocks)).rejects.toThrow("The store failed.");
});
