import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_LIMITS } from "@attache/protocol";
import { createDirectoryStore } from "@attache/storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_TELEMETRY } from "../context.ts";
import { Journal } from "../groups/journal.ts";
import { DocumentTexts } from "../prepare/document-texts.ts";
import { OwnerKeys } from "../records/keys.ts";
import { newOwner } from "../records/owner.ts";
import { Records } from "../records/records.ts";
import { GroupWork } from "./group-work.ts";
import { parseFiles } from "./parse-files.ts";
import { createWorkerContext } from "./worker-context.ts";

const PATIENCE = { timeout: 30_000 };

test("slow files hold up neither the finished ones nor those that have not begun", async () => {
  const folder = await mkdtemp(join(tmpdir(), "attache-parses-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const store = createDirectoryStore(folder);
  const records = new Records(store);
  const owner = newOwner("batch", "open");
  const keys = new OwnerKeys(owner);
  const files = ["a0", "a1", "a2", "a3", "a4"];
  const attachments = files.map((id) => ({
    id,
    kind: "file",
    cache: true,
    content: { sha256: id },
  }));
  await records.write(keys.group(0), { defaults: {}, attachments, lenders: {}, requests: [] });

  // The first parse ends at once, and the others when the test says so.
  const begun = [];
  const slow = [];
  const pool = {
    async parse({ path }, _options, { onStart }) {
      onStart();
      if (begun.push(path.slice(-2)) > 1) await new Promise((finish) => slow.push(finish));
      return { json: Buffer.from("{}"), tokens: 1 };
    },
  };
  const queue = { add: vi.fn(), setCounts: () => ({}) };
  const settings = { limits: DEFAULT_LIMITS, cacheSeconds: 60 };
  const texts = new DocumentTexts(store);
  const { signal } = new AbortController();
  const base = { store, records, texts, pool, queue, settings, telemetry: NO_TELEMETRY };
  const context = createWorkerContext(base, 1, signal);
  const task = { kind: "parse", group: 0, files };
  const job = GroupWork.run(context, { owner, task, signal }, (work) => parseFiles(work, files));
  const ended = async () => [...(await new Journal(records, keys, 0).refresh()).outcomes.keys()];

  await vi.waitFor(async () => expect(await ended()).toEqual([begun[0]]), PATIENCE);
  await vi.waitFor(() => expect(queue.add).toHaveBeenCalled(), PATIENCE);
  const givenBack = queue.add.mock.calls[0][2].flatMap(({ data }) => data.data.task.files);
  expect(begun).toHaveLength(3);
  expect(givenBack).toEqual(files.filter((id) => !begun.includes(id)));
  // Their next job would otherwise wait for this one's parse of the same bytes.
  await vi.waitFor(() => expect(context.parsesUnderWay.size).toBe(2), PATIENCE);

  for (const finish of slow) finish();
  await job;
  expect((await ended()).sort()).toEqual(begun.toSorted());
});
