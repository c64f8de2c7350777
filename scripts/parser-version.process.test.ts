import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bundled } from "../testing/bundled.ts";
import { parserVersion } from "./parser-version.mjs";
import { root } from "./workspace.mjs";

test("a change to a reader or a library gives another version, and one to a test does not", () => {
  const tree = mkdtempSync(join(tmpdir(), "attache-version-"));
  onTestFinished(() => rmSync(tree, { recursive: true }));
  for (const name of ["parser", "tokens", "protocol"]) {
    mkdirSync(join(tree, "packages", name, "src"), { recursive: true });
  }
  const after = (file) => {
    appendFileSync(join(tree, file), "change");
    return parserVersion(tree);
  };
  const reader = "packages/parser/src/read.ts";
  const versions = ["pnpm-lock.yaml", reader, reader, "pnpm-lock.yaml"].map(after);
  expect(new Set(versions).size).toBe(4);
  expect(after("packages/parser/src/read.test.ts")).toBe(versions.at(-1));
});

test("the bundle holds the version of its source", () => {
  const scripts = readdirSync(bundled(".")).filter((file) => file.startsWith("chunk-"));
  const code = scripts.map((file) => readFileSync(bundled(file), "utf8")).join();
  expect(code.includes(`"${parserVersion(root)}"`)).toBe(true);
});
