import { expect, test } from "vitest";
import { prioritise } from "./prioritise.ts";

const LAST = 2_097_151;

test.each([
  ["an empty lane", undefined, { "t a": 900 }, [1, 2]],
  ["its own waiting jobs", 10, { "t a": 50 }, [51, 52]],
  ["its own jobs, which have all started", 10, { "t a": 9 }, [11, 12]],
  ["another tenant's jobs", 10, { "u b": 5000 }, [11, 12]],
  ["its tenant's other owners", 10, { "t b": 5000, "t c": 10, "t done": 9 }, [12, 14]],
  ["a lane near the last number", LAST - 1, {}, [LAST, LAST]],
  ["a lane at the last number", LAST, { "u b": LAST }, [1, 2]],
])("an owner's priorities after %s", (_name, next, newest, expected) => {
  const backlog = { next, newest: new Map(Object.entries(newest)) };
  expect(prioritise({ tenant: "t", id: "a" }, [{}, {}], backlog)).toEqual(expected);
});

test("small jobs share a priority, though they are added singly", () => {
  const backlog = { next: 10, newest: new Map() };
  const add = () => prioritise({ tenant: "t", id: "a" }, [{ weight: 0.5 }], backlog);
  expect([add(), add(), add()].flat()).toEqual([11, 11, 12]);
});
