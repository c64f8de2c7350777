import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serverForTest } from "../../../../testing/api-caller.ts";
import { seal, unseal } from "../records/records.ts";

const { version } = seal(null);
const VERSIONS = [1];

// A fixture is a store as its release wrote it, with that release's answers. Never rewrite one.
test.each(VERSIONS)("a store of format %d opens whole, and its work goes on", async (format) => {
  const fixture = await readFile(new URL(`fixtures/format-${format}.json`, import.meta.url));
  const { store, answers, waiting } = JSON.parse(fixture.toString());
  const folder = await mkdtemp(join(tmpdir(), "attache-format-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [key, content] of Object.entries(store)) {
    await mkdir(dirname(join(folder, key)), { recursive: true });
    await writeFile(join(folder, key), content);
  }

  const { api } = await serverForTest({ ATTACHE_DATA_DIR: folder });
  for (const [path, lines] of Object.entries(answers)) {
    expect([(await api.get(path)).body].flat()).toMatchObject(lines);
  }
  expect((await api.waitFor(waiting)).requests).toMatchObject({ total: 1, succeeded: 1 });
  expect((await api.get(`/v1/batches/${waiting}/results`)).text).toContain("4,200 euros");
});

test("a newer format is left for a newer release", () => {
  expect(() => unseal({ version: version + 1, data: {} })).toThrow(
    expect.objectContaining({ code: "unavailable", retryable: true }),
  );
});
