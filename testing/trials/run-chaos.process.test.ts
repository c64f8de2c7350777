import { expect, test } from "vitest";
import { bundled } from "../bundled.ts";
import { canRun, RUNNERS } from "../faults/fault-scene.ts";
import { runChaos } from "./run-chaos.ts";

test.for(RUNNERS)(
  "a short chaos run loses, doubles and changes nothing on the %s runner",
  { timeout: 600_000 },
  async (runner, { skip }) => {
    skip(!canRun(runner));
    const faults = runner === "redis" ? 13 : 6;
    const options = { cli: bundled("cli.js"), runner, seed: 1, files: 18, faults };
    const strikes = await runChaos({ ...options, log() {} });
    expect(new Set(strikes.map(({ fault }) => fault)).size).toBe(faults);
  },
);
