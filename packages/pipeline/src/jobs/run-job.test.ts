import { mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDirectoryStore } from "@attache/storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_TELEMETRY } from "../context.ts";
import { OpenGroup } from "../groups/open-group.ts";
import { IDENTITY_KEY, OwnerKeys } from "../records/keys.ts";
import { newOwner } from "../records/owner.ts";
import { Records } from "../records/records.ts";
import { runJob } from "./run-job.ts";

const owner = newOwner("batch", "open");
const keys = new OwnerKeys(owner);

async function storeWithBatch(attachments = []) {
  const folder = await mkdtemp(join(tmpdir(), "attache-job-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const volume = join(folder, "volume");
  const store = await createDirectoryStore(volume);
  const records = new Records(store);
  await records.write(IDENTITY_KEY, { id: "the-api" });
  await store.put(keys.wanted, "");
  await records.write(keys.results("first"), []);
  await records.write(keys.group(0), { defaults: {}, attachments, lenders: {}, requests: [] });
  const queue = {
    getMark: () => "the-api",
    setCounts: () => ({}),
    removeCounts() {},
    add: vi.fn(),
  };
  const context = { store, records, telemetry: NO_TELEMETRY, queue };
  return {
    store,
    context,
    unmount: () => rename(volume, `${volume}-away`),
    async mount() {
      await rm(volume, { recursive: true, force: true });
      await rename(`${volume}-away`, volume);
    },
    run: (task = { kind: "settle", group: 0 }) =>
      runJob(context, { owner, task }, new AbortController().signal),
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

const REMOTE = { id: "a0", kind: "file", origin: "url", host: "files.example" };

test.each([
  ["download", (group) => group.downloaded("a0", { content: {} })],
  ["text", (group) => group.end("a0", {})],
])("a %s that is not in the store is not settled", async (_name, finish) => {
  const { store, context } = await storeWithBatch([REMOTE]);
  const group = await OpenGroup.open(context, owner, 0);
  finish(group);
  await expect(group.settle()).rejects.toMatchObject({ code: "unavailable" });
  expect(await store.stat(keys.settlement(0, 0))).toBeUndefined();
});

test("a download that went to the empty mount point is not settled on the volume", async () => {
  const { store, context, unmount, mount } = await storeWithBatch([REMOTE]);
  const group = await OpenGroup.open(context, owner, 0);
  await unmount();
  await store.put(keys.bytes("a0"), "text");
  group.downloaded("a0", { content: {} });
  const sync = store.sync;
  store.sync = (written) => sync(written).finally(mount);
  await expect(group.settle()).rejects.toMatchObject({ code: "unavailable" });
  expect(await store.stat(keys.settlement(0, 0))).toBeUndefined();
});

test("a text that came with its outcome is synced, and not waited for", async () => {
  const { store, context } = await storeWithBatch([{ ...REMOTE, outcome: {} }]);
  const sync = vi.spyOn(store, "sync");
  await (await OpenGroup.open(context, owner, 0)).settle();
  expect(sync).toHaveBeenCalledWith([keys.document("a0")]);
  expect(await store.stat(keys.settlement(0, 0))).toBeDefined();
});

test("a parse whose download has no record waits for a new download", async () => {
  const { context, run } = await storeWithBatch([REMOTE]);
  await expect(run({ kind: "parse", group: 0, files: ["a0"] })).rejects.toMatchObject({
    code: "unavailable",
  });
  expect(context.queue.add.mock.calls.map(([lane]) => lane)).toEqual(["fetch"]);
});

test("a download that ends after its file has is never put in the store", async () => {
  const { store, context, run } = await storeWithBatch([{ ...REMOTE, hasSecret: true }]);
  await context.records.write(keys.secrets(0), { a0: { url: "https://files.example/a.txt" } });
  // While this job's worker is frozen, another takes the file to its end.
  async function* body() {
    yield Buffer.from("Private text");
    await store.put(keys.document("a0"), "{}");
    const other = await OpenGroup.open(context, owner, 0);
    other.end("a0", {});
    await other.settle();
  }
  context.settings = { limits: { fileBytes: 100 } };
  context.fetcher = { download: (_url, use) => use({ body: body(), filename: "a.txt" }) };
  // With no plan, the job erases nothing, as if it were killed first.
  await run({ kind: "fetch", group: 0, files: ["a0"] });
  expect(await store.stat(keys.bytes("a0"))).toBeUndefined();
  expect((await OpenGroup.open(context, owner, 0)).journal.outcomes.get("a0")).toEqual({});
});
