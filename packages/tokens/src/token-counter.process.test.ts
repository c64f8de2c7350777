import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, it } from "vitest";
import { bundleScript } from "../../../testing/bundle-script.ts";
import { bundled } from "../../../testing/bundled.ts";
import { Prose } from "../../../testing/documents/prose.ts";
import { createTokenCounter } from "./token-counter.ts";

const threadScript = bundled("token-thread.js");
const counter = createTokenCounter({ threadScript });
const prose = new Prose(3);
const long = Array.from({ length: 1000 }, () => prose.paragraph()).join("\n\n");
afterAll(() => counter.close());

it("counts exactly and in order, whether or not it remembers a text", async () => {
  expect(await counter.count(["Hello, world!"])).toEqual([4]);
  const counts = await counter.count([long, "Hello, world!", "", "Goodbye"]);
  expect(counts).toEqual([countTokens(long), 4, 0, 2]);
});

it("takes special tokens as plain text", async () => {
  expect(await counter.count(["<|endoftext|>"])).toEqual([7]);
});

it("estimates within 5%", async () => {
  const [estimate = 0] = await counter.estimate([long]);
  expect(Math.abs(estimate / countTokens(long) - 1)).toBeLessThan(0.05);
});

it("answers a small count while a huge one runs, and a repeated one with no round trip", async () => {
  await counter.count(["asked before"]);
  const finished: string[] = [];
  await Promise.all([
    counter.count([long.repeat(10)]).then(() => finished.push("huge")),
    counter.count(["never asked"]).then(() => finished.push("small")),
    counter.count(["asked before"]).then(() => finished.push("repeated")),
  ]);
  expect(finished).toEqual(["repeated", "small", "huge"]);
});

it("is unavailable when its thread cannot start", async () => {
  const broken = createTokenCounter({ threadScript: bundled("missing.js") });
  await expect(broken.count(["a"])).rejects.toMatchObject({ code: "unavailable" });
  await expect(broken.count(["a"])).rejects.toMatchObject({ code: "unavailable" });
});

it("keeps a process alive only while it counts", async () => {
  const script = await bundleScript(`
    import { createTokenCounter } from "@attache/tokens";
    const options = { threadScript: process.argv[2] };
    createTokenCounter(options).warm();
    console.log(JSON.stringify(await createTokenCounter(options).count(["Hello, world!"])));`);
  const { stdout } = await promisify(execFile)(process.execPath, [script, threadScript]);
  expect(stdout).toBe("[4]\n");
});
