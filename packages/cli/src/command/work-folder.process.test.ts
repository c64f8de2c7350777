import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Workplace } from "../../../../testing/command-line.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";

const batchInto = (out: string, ...more: string[]) => [
  "batch",
  "--questions",
  "q.txt",
  "--model",
  "m",
  "--json",
  "--out",
  out,
  "--files",
  ...more,
];

test("the cache lies outside --out, keeps nothing that a password opened, and expires", async () => {
  const work = new Workplace({
    "q.txt": "Why?",
    "deals/open.txt": "Public words",
    "deals/locked.pdf": await pdfOf(["Private words"], { userPassword: "key" }),
    "deals/room.zip": zipOf({ "inner.txt": "Packed words" }),
    "out/.attache-batch/cache/open/entry": "Left by the last release",
  });
  const first = await work.run(batchInto("out", "deals", "--password", "key"));
  expect([first.code, JSON.parse(first.stdout).requests.written]).toEqual([0, 3]);
  expect(readdirSync(work.path("out")).filter((name) => name.startsWith("."))).toEqual([]);
  const entries = work.cacheEntries();
  expect(entries.map((path) => readFileSync(path, "utf8"))).toEqual([
    expect.stringContaining("Public words"),
  ]);
  expect(readdirSync(join(String(entries[0]), "../../.."))).toEqual(["cache"]);

  const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000);
  utimesSync(String(entries[0]), eightDaysAgo, eightDaysAgo);
  await work.run(batchInto("elsewhere", "deals/open.txt", "--no-cache"));
  expect(work.cacheEntries()).toEqual([]);
});
