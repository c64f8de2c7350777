import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./workspace.mjs";

const PLATFORMS = ["darwin-arm64", "darwin-x64", "linux-arm64", "linux-x64", "win32-x64"];
/** A native package is one for each platform, named after it. */
const BINDING = /^ {2}'?(\S+?)[-./]((?:darwin|linux|win32)-[a-z0-9]+)(?:-gnu|-msvc)?@([^':]+)/gm;

const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");

test("the lockfile names no registry", () => {
  expect(lockfile.match(/tarball: .*/g)).toBeNull();
});

test("every native package is locked for macOS, Windows, and Linux on x64 and Arm", () => {
  const locked = new Map();
  for (const [, name, platform, version] of lockfile.matchAll(BINDING)) {
    const key = `${name} ${version}`;
    locked.set(key, [...(locked.get(key) ?? []), platform]);
  }
  expect([...locked.keys()]).toContainEqual(expect.stringContaining("@firecrawl/anydoc"));
  const missing = [...locked].flatMap(([key, platforms]) =>
    PLATFORMS.filter((platform) => !platforms.includes(platform))
      // On Windows, libvips is inside sharp's own binding.
      .filter((platform) => !(key.includes("libvips") && platform.startsWith("win32")))
      .map((platform) => `${key} ${platform}`),
  );
  expect(missing).toEqual([]);
});
