import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDirectoryStore } from "@attache/storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_TELEMETRY } from "../context.ts";
import { cacheKey, OwnerKeys } from "../records/keys.ts";
import { newOwner } from "../records/owner.ts";
import { FORMAT_VERSION, Records } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import { parseFile } from "./parse-file.ts";

const documentOf = (markdown) => ({ format: "text", sections: [{ markdown }], warnings: [] });
const ENTRY = cacheKey("open", "entry");

/** `parsed` is what the parser gives. A cache entry is emptied as soon as it has been read. */
async function setUp(parsed?) {
  const folder = await mkdtemp(join(tmpdir(), "attache-parse-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const store = createDirectoryStore(folder);
  const records = new Records(store);
  const owner = newOwner("batch", "open");
  const keys = new OwnerKeys(owner);
  const texts = {
    stored: (key) => StoredDocument.read(store, key).finally(() => store.put(key, "")),
  };
  const context = {
    ...{ store, records, texts, telemetry: NO_TELEMETRY, pool: { parse: async () => parsed } },
    ...{ settings: { cacheSeconds: 60 }, parsesUnderWay: new Map() },
  };
  const { signal } = new AbortController();
  const input = { attachment: { id: "a1", kind: "file" }, cacheEntries: { exact: "entry" } };
  async function parse(by = owner) {
    const ended = [];
    const end = (_attachment, _outcome, document) => ended.push(document);
    await parseFile({ context, owner: by, keys, signal, end, gather() {} }, input, { signal });
    expect(ended).toHaveLength(1);
    return ended[0];
  }
  return { store, records, context, key: keys.document("a1"), parse };
}

test("a parser's bytes are stored and cached as they are, with no need to decode them", async () => {
  const { store, key, parse } = await setUp({ json: Buffer.from("any bytes"), tokens: 7 });
  expect((await parse()).tokens).toBe(7);
  const record = `{"version":${FORMAT_VERSION},"data":any bytes}`;
  expect([`${await store.get(key)}`, `${await store.get(ENTRY)}`]).toEqual([record, record]);
});

test("a Document that lost something to a timeout is stored, but not cached", async () => {
  const json = Buffer.from(JSON.stringify(documentOf("Lacking")));
  const { records, key, parse } = await setUp({ json, tokens: 2, hasTransientLoss: true });
  await parse();
  expect(await records.read(key)).toEqual(documentOf("Lacking"));
  expect(await records.read(ENTRY)).toBeUndefined();
});

test("a damaged Document of an earlier job is replaced", async () => {
  const json = Buffer.from(JSON.stringify(documentOf("Whole")));
  const { store, records, key, parse } = await setUp({ json, tokens: 1 });
  await store.put(key, '{"version":3,"data":{"form');
  expect((await parse()).open()).toEqual(documentOf("Whole"));
  expect(await records.read(key)).toEqual(documentOf("Whole"));
});

test("a call does not wait for a batch's parse of the same file", async () => {
  const { context, parse } = await setUp();
  const finishes = [];
  context.pool.parse = () => new Promise((finish) => finishes.push(finish));
  const parses = [parse(), parse(newOwner("call", "open"))];
  await vi.waitFor(() => expect(finishes).toHaveLength(2));
  for (const finish of finishes) finish({ json: Buffer.from(JSON.stringify(documentOf("Same"))) });
  await Promise.all(parses);
});

test.each([
  ["keeps what it read", undefined, "Cached"],
  ["leaves the text that another job stored", "First", "First"],
])("a job whose cache entry is emptied after it was read %s", async (_name, first, expected) => {
  const { records, key, parse } = await setUp();
  await records.write(ENTRY, documentOf("Cached"));
  if (first) await records.write(key, documentOf(first));
  expect((await parse()).open()).toEqual(documentOf(expected));
  expect(await records.read(key)).toEqual(documentOf(expected));
});
