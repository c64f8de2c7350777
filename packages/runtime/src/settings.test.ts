import { readFileSync } from "node:fs";
import { DEFAULT_LIMITS } from "@attache/protocol";
import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("an empty value counts as unset", () => {
  expect(readSettings({ ATTACHE_PORT: "", ATTACHE_API_KEYS: " " })).toMatchObject({
    host: "127.0.0.1",
    port: 8080,
    dataDirectory: ".attache",
    apiKeys: [],
    cacheSeconds: 86_400,
    batchSeconds: 604_800,
    limits: DEFAULT_LIMITS,
    tracing: undefined,
  });
});

test("keys belong to the tenant before their colon, or to themselves", () => {
  expect(readSettings({ ATTACHE_API_KEYS: "a:one, a:two:2 ,three," }).apiKeys).toEqual([
    { tenant: "a", key: "one" },
    { tenant: "a", key: "two:2" },
    { tenant: "key:three", key: "three" },
  ]);
});

test.each([
  ["ATTACHE_PORT", "80800"],
  ["ATTACHE_CONCURRENCY", "0"],
  ["ATTACHE_CACHE_TTL", "-17"],
  ["ATTACHE_MAX_FILE_BYTES", "100MB"],
  ["ATTACHE_PARSE_TIMEOUT", "1e12"],
  ["ATTACHE_ALLOW_NO_AUTH", "perhaps"],
  ["ATTACHE_API_KEYS", "a:hunter2,b:hunter2"],
  ["ATTACHE_API_KEYS", ",,,"],
  ["ATTACHE_REDIS_URL", "http://:hunter2@redis"],
  ["ATTACHE_DEFAULT_OPTIONS", '{"ocr":"sometimes"}'],
  ["ATTACHE_SOURCES", "hunter2:https://files"],
  ["ATTACHE_SOURCES", "s3://files/../hunter2"],
  ["ATTACHE_FETCH_HEADERS", '{"wiki.corp/path":{"x-token":"hunter2"}}'],
  ["ATTACHE_FETCH_HEADERS", '{"wiki.corp":{"x-token":"hunter2\\n"}}'],
  ["ATTACHE_FETCH_HEADERS", '{"wiki.corp":"hunter2"}'],
  ["ATTACHE_WEBHOOK_SECRET", "hunter2"],
  ["ATTACHE_BOARD_PASSWORD", "hunter2"],
])("%s=%s is refused by name, without its value", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(`${name}: `);
  expect(read).not.toThrow("hunter2");
});

test("a host's headers are for https, unless an origin is given", () => {
  const ATTACHE_FETCH_HEADERS = '{"Wiki.corp":{"X-Token":"a"},"http://old.corp:8080":{}}';
  expect([...(readSettings({ ATTACHE_FETCH_HEADERS }).fetchHeaders ?? [])]).toEqual([
    ["https://wiki.corp", { "x-token": "a" }],
    ["http://old.corp:8080", {}],
  ]);
});

test("with keys, a source must say whose it is", () => {
  const settings = { ATTACHE_API_KEYS: "a:one", ATTACHE_SOURCES: "s3://files" };
  expect(() => readSettings(settings)).toThrow("ATTACHE_SOURCES: with keys");
});

test("every fault is reported at once", () => {
  expect(() => readSettings({ ATTACHE_PORT: "x", ATTACHE_MAX_PAGES: "y" })).toThrow(
    "ATTACHE_PORT: must be a number\nATTACHE_MAX_PAGES: must be a number",
  );
});

test("the manual names every setting", () => {
  const manual = readFileSync(new URL("../../../docs/settings.md", import.meta.url), "utf8");
  const missing = [];
  const noteMissing = (_, name) => {
    if (!manual.includes(`\`${name.toUpperCase()}\``)) missing.push(name);
    return name.endsWith("_URL") || name.includes("ENDPOINT") ? "http://host" : undefined;
  };
  expect(() => readSettings(new Proxy({}, { get: noteMissing }))).toThrow("ATTACHE_REDIS_URL");
  expect(missing).toEqual([]);
});
