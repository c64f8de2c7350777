import { mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDirectoryStore } from "@attache/storage";
import { expect, onTestFinished, test } from "vitest";
import { NO_TELEMETRY } from "../context.ts";
import { IDENTITY_KEY, OwnerKeys } from "../records/keys.ts";
import { newOwner } from "../records/owner.ts";
import { Records } from "../records/records.ts";
import { runJob } from "./run-job.ts";

const owner = newOwner("batch", "open");
const keys = new OwnerKeys(owner);

async function storeWithBatch() {
  const folder = await mkdtemp(join(tmpdir(), "attache-job-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const volume = join(folder, "volume");
  const store = await createDirectoryStore(volume);
  const records = new Records(store);
  await records.write(IDENTITY_KEY, { id: "the-api" });
  await store.put(keys.wanted, "");
  await records.write(keys.results("first"), []);
  await records.write(keys.group(0), { defaults: {}, attachments: [], lenders: {}, requests: [] });
  const queue = { getMark: () => "the-api", setCounts: () => ({}), removeCounts() {} };
  const context = { store, records, telemetry: NO_TELEMETRY, queue };
  return {
    store,
    unmount: () => rename(volume, `${volume}-away`),
    mount: () => rename(`${volume}-away`, volume),
    run: () =>
      runJob(context, { owner, task: { kind: "settle", group: 0 } }, new AbortController().signal),
  };
}

test("a job removes what is left of an erased batch", async () => {
  const { store, run } = await storeWithBatch();
  await store.remove(keys.wanted);
  await run();
  expect(await store.stat(keys.results("first"))).toBeUndefined();
});

test("a job fails while its worker cannot see the store", async () => {
  const { unmount, run } = await storeWithBatch();
  await unmount();
  await expect(run()).rejects.toMatchObject({ code: "unavailable" });
});

test.each([1, 2])("a store that is back after %d looks keeps its batch", async (looks) => {
  const { store, unmount, mount, run } = await storeWithBatch();
  await unmount();
  const stat = store.stat.bind(store);
  let misses = 0;
  store.stat = async (key) => {
    const entry = await stat(key);
    if (!entry && key === keys.wanted && ++misses === looks) await mount();
    return entry;
  };
  await run();
  expect(await stat(keys.results("first"))).toBeDefined();
});
