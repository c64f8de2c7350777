import { expect, test } from "vitest";
import { Prose } from "../documents/prose.ts";
import { FAULTS } from "../faults/faults.ts";
import { dealFaults } from "./run-chaos.ts";

test("the 13 faults of CI's chaos run are one of each kind", () => {
  expect(dealFaults("redis", 13, new Prose(1)).sort()).toEqual(Object.keys(FAULTS).sort());
  expect(new Set(dealFaults("embedded", 6, new Prose(1))).size).toBe(6);
});
