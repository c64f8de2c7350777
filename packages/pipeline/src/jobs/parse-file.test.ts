import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDirectoryStore } from "@attache/storage";
import { expect, onTestFinished, test } from "vitest";
import { NO_TELEMETRY } from "../context.ts";
import { cacheKey, OwnerKeys } from "../records/keys.ts";
import { newOwner } from "../records/owner.ts";
import { Records } from "../records/records.ts";
import { parseFile } from "./parse-file.ts";

const documentOf = (markdown) => ({ format: "text", sections: [{ markdown }], warnings: [] });

test.each([
  ["keeps what it read", undefined, "Cached"],
  ["leaves the text that another job stored", "First", "First"],
])("a job whose cache entry is emptied after it was read %s", async (_name, first, expected) => {
  const folder = await mkdtemp(join(tmpdir(), "attache-parse-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const store = await createDirectoryStore(folder);
  const records = new Records(store);
  const owner = newOwner("batch", "open");
  const keys = new OwnerKeys(owner);
  await records.write(cacheKey("open", "entry"), documentOf("Cached"));
  if (first) await records.write(keys.document("a1"), documentOf(first));
  const texts = { document: (key) => records.read(key).finally(() => store.put(key, "")) };
  const context = {
    ...{ store, records, texts, telemetry: NO_TELEMETRY },
    ...{ settings: { cacheSeconds: 60 }, parsesUnderWay: new Map() },
  };
  const { signal } = new AbortController();
  const ended = [];
  const end = (_attachment, _outcome, document) => ended.push(document);

  const input = { attachment: { id: "a1", kind: "file" }, cacheEntries: { exact: "entry" } };
  await parseFile({ context, owner, keys, signal, end }, input, { signal });

  expect(ended).toEqual([documentOf(expected)]);
  expect(await records.read(keys.document("a1"))).toEqual(documentOf(expected));
});
