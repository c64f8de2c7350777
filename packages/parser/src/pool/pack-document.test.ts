import { expect, onTestFinished, test, vi } from "vitest";
import { packDocument } from "./pack-document.ts";

const pack = (markdown, rest = {}, parseMemoryBytes = Infinity) =>
  packDocument(
    { format: "text", sections: [{ kind: "body", markdown }], warnings: [], ...rest },
    { limits: { parseMemoryBytes } },
  );

test("half a surrogate pair does not reach the JSON", async () => {
  const { json } = await pack("a\ud83d b 😀");
  expect(JSON.parse(json).sections[0].markdown).toBe("a\ufffd b 😀");
});

test("what only the cache must know stands beside the JSON", async () => {
  const warnings = [{ code: "pictures_timeout", message: "" }];
  const { json, ...known } = await pack("Hello, world!", { isPartial: true, warnings });
  expect(known).toEqual({ format: "text", tokens: 4, isPartial: true, hasTransientLoss: true });
  expect(Object.keys(JSON.parse(json))).toEqual(["format", "sections", "warnings"]);
});

test("garbage is collected only for a long text that is near the cap on memory", async () => {
  const gc = vi.fn();
  vi.stubGlobal("gc", gc);
  onTestFinished(vi.unstubAllGlobals);
  const long = "word ".repeat(300_000);
  await pack("Short", {}, 1);
  await pack(long, {}, Infinity);
  expect(gc).not.toHaveBeenCalled();
  await pack(long, {}, 1);
  expect(gc).toHaveBeenCalledOnce();
});
