import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from those before it. */
const ORDER = [
  "pacer.ts",
  "queue",
  "records",
  "prepare",
  "context.ts",
  "intake",
  "groups",
  "upgrade",
  "batches",
  "answers",
  "calls",
  "upkeep",
  "jobs",
  "pipeline.ts",
  "index.ts",
];

const placeOf = (path) => ORDER.indexOf(path.split(sep)[0]);
const sources = readdirSync(import.meta.dirname, { recursive: true }).filter((path) =>
  /(?<!\.test)\.ts$/.test(path),
);

test("every source file has a place in the order", () => {
  expect(sources.filter((path) => placeOf(path) < 0)).toEqual([]);
});

test("folders depend on each other in one direction, for their types too", () => {
  const backwards = sources.flatMap((path) => {
    const imports = readFileSync(join(import.meta.dirname, path), "utf8").match(
      /(?<=")\.[^"]*\.ts(?=")/g,
    );
    return (imports ?? [])
      .map((name) => join(dirname(path), name))
      .filter((imported) => placeOf(imported) > placeOf(path))
      .map((imported) => `${path} imports ${imported}`);
  });
  expect(backwards).toEqual([]);
});
