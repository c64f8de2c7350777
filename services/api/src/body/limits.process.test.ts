import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import {
  ApiCaller,
  askAbout,
  formOf,
  inlineFile,
  linesAbout,
  ndjsonOf,
  PATIENCE,
  serverForTest,
} from "../../../../testing/api-caller.ts";
import { docxOf } from "../../../../testing/documents/docx.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { scanOf } from "../../../../testing/documents/scan.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

const JSON_TYPE = { "content-type": "application/json" };
const NDJSON = { "content-type": "application/x-ndjson" };
const words = (bytes) => "word ".repeat(bytes / 5);
const notes = (count, text = "Note") => Array(count).fill(inlineFile("a.txt", text));

/** Starts a request whose body never ends. */
function openUpload(url, headers, start) {
  const upload = httpRequest(url, { method: "POST", headers }).on("error", () => {});
  onTestFinished(() => upload.destroy());
  upload.write(start);
  return upload;
}

describe("size", () => {
  let server: TestServer;
  let api: ApiCaller;
  beforeAll(async () => {
    server = await startTestServer({
      ATTACHE_MAX_FILE_BYTES: "100000",
      ATTACHE_MAX_BODY_BYTES: "200000",
      ATTACHE_MAX_BATCH_BYTES: "400000",
      ATTACHE_MAX_UNZIPPED_BYTES: "500000",
      ATTACHE_MAX_TEXT_CHARS: "50000",
      ATTACHE_MAX_PREPARED_BYTES: "60000",
      ATTACHE_MAX_IMAGE_PIXELS: "1000",
      ATTACHE_MAX_JSON_VALUES: "1000",
      ATTACHE_MAX_PAGES: "2",
      ATTACHE_MAX_FILES: "3",
      ATTACHE_MAX_BATCH_REQUESTS: "5",
    });
    api = new ApiCaller(server.url);
  });
  afterAll(() => server.close());

  test.each([
    ["FILE_BYTES", "/v1/parse", () => words(100_005)],
    ["FILE_BYTES", "/v1/parse", () => formOf([["file", words(100_005), "a.txt"]])],
    ["FILE_BYTES", "/v1/prepare", () => askAbout(notes(1, words(100_005)))],
    ["BODY_BYTES", "/v1/prepare", () => askAbout(notes(2, words(90_000)))],
    ["UNZIPPED_BYTES", "/v1/parse", () => docxOf([words(600_000)])],
    ["TEXT_CHARS", "/v1/parse", () => words(60_000)],
    ["PREPARED_BYTES", "/v1/prepare", () => askAbout(notes(2, words(40_000)))],
    ["PAGES", "/v1/parse", () => pdfOf(["One", "Two", "Three"])],
    ["IMAGE_PIXELS", "/v1/parse", () => scanOf("Small")],
    ["FILES", "/v1/prepare", () => askAbout(notes(4))],
    ["NESTING_DEPTH", "/v1/prepare", () => "[".repeat(50_000)],
    ["JSON_VALUES", "/v1/prepare", () => Array(2000).fill(0)],
    ["BATCH_REQUESTS", "/v1/batches", () => ndjsonOf(linesAbout(notes(6)))],
  ])("ATTACHE_MAX_%s holds on %s", async (setting, path, content) => {
    const { status, body } = await api.post(path, await content());
    expect([status, body.error?.code]).toEqual([413, "too_large"]);
    expect(body.error.message).toContain(`(ATTACHE_MAX_${setting})`);
  });

  test.each([
    ["FILE_BYTES", "/v1/parse", {}, words(150_000)],
    ["FILE_BYTES", "/v1/parse", { "content-length": 1e12 }, "word"],
    ["BODY_BYTES", "/v1/prepare", JSON_TYPE, words(250_000)],
    ["BODY_BYTES", "/v1/batches", NDJSON, words(250_000)],
    ["BATCH_BYTES", "/v1/batches", NDJSON, ndjsonOf(linesAbout(notes(5, words(90_000))))],
  ])(
    "ATTACHE_MAX_%s is answered on %s before the body ends",
    async (setting, path, headers, start) => {
      const [response] = await once(openUpload(server.url + path, headers, start), "response");
      expect(response.statusCode).toBe(413);
      expect((await response.toArray()).join("")).toContain(`(ATTACHE_MAX_${setting})`);
    },
  );

  test("a client that sends all before it reads, and asks to close, gets its 413", async () => {
    const { hostname, port } = new URL(server.url);
    const body = Buffer.alloc(30_000_000, "word ");
    const head = `POST /v1/parse HTTP/1.1\r\nHost: ${hostname}\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n`;
    const socket = connect(Number(port), hostname).pause();
    onTestFinished(() => socket.destroy());
    socket.write(head);
    socket.write(body);
    await once(socket, "drain");
    expect((await socket.toArray()).join("")).toMatch(/^HTTP\/1.1 413 .*MAX_FILE_BYTES/s);
  });

  test("a batch's oversized upload fails only the requests that name it", async () => {
    const requests = ndjsonOf(linesAbout([{ file_url: "cid:big.txt" }, { file_url: "cid:a.txt" }]));
    const form = formOf([
      ["f", words(200_000), "big.txt"],
      ["f", "Small", "a.txt"],
      ["requests", requests],
    ]);
    const { results } = await api.runBatch(form);
    expect(results.map(({ status, error }) => error?.code ?? status)).toEqual([
      "too_large",
      "succeeded",
    ]);
  });
});

describe("load", () => {
  /** A server with two tenants, and a URL whose download never ends. */
  async function start(environment) {
    const site = await startLoopbackServer(() => {});
    onTestFinished(site.close);
    const { url } = await serverForTest({
      ATTACHE_FETCH_ALLOW: site.origin,
      ATTACHE_API_KEYS: "busy,calm",
      ...environment,
    });
    const [busy, calm] = ["busy", "calm"].map((key) => new ApiCaller(url, key));
    return { url, site, busy, calm, stuck: [{ file_url: `${site.origin}/a.txt` }] };
  }

  function expectOverloaded({ status, headers, body }, setting) {
    expect([status, body.error?.code]).toEqual([429, "overloaded"]);
    expect(body.error.message).toContain(setting);
    expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
  }

  test("bodies in flight are bounded for each tenant, and freed by a hang-up", async () => {
    const { url, busy, calm } = await start({ ATTACHE_MAX_IN_FLIGHT_BYTES: "2000" });
    const upload = openUpload(
      `${url}/v1/parse`,
      { authorization: "Bearer busy", "content-length": 905 },
      words(900),
    );
    const parse = (caller) => caller.post("/v1/parse", words(500));
    await vi.waitFor(
      async () => expectOverloaded(await parse(busy), "ATTACHE_MAX_IN_FLIGHT_BYTES"),
      PATIENCE,
    );
    expect([(await parse(calm)).status, (await busy.get("/readyz")).status]).toEqual([200, 200]);
    upload.destroy();
    await vi.waitFor(async () => expect((await parse(busy)).status).toBe(200), PATIENCE);
  });

  test("uploads that declare much and send little leave room for others", async () => {
    const { url, busy } = await start({ ATTACHE_MAX_IN_FLIGHT_BYTES: "2000" });
    const headers = { authorization: "Bearer busy", "content-length": 900, expect: "100-continue" };
    for (const type of ["application/json", "text/plain", "multipart/form-data; boundary=x"]) {
      await once(
        openUpload(`${url}/v1/parse`, { ...headers, "content-type": type }, " "),
        "continue",
      );
    }
    expect((await busy.post("/v1/parse", words(500))).status).toBe(200);
  });

  test("waiting calls are bounded for each tenant", async () => {
    const { site, busy, calm, stuck } = await start({ ATTACHE_MAX_WAITING_CALLS: "1" });
    busy.post("/v1/prepare", askAbout(stuck)).catch(() => {});
    await vi.waitUntil(() => site.requests.length > 0, PATIENCE);
    expectOverloaded(await busy.post("/v1/parse", "Next"), "ATTACHE_MAX_WAITING_CALLS");
    expect((await calm.post("/v1/parse", "Next")).status).toBe(200);
  });

  test("unfinished batches are bounded for each tenant", async () => {
    const { busy, calm, stuck } = await start({ ATTACHE_MAX_WAITING_BATCHES: "1" });
    const submit = (caller, headers) =>
      caller.post("/v1/batches", { requests: linesAbout(stuck) }, headers);
    const { id } = (await submit(busy, { "idempotency-key": "first" })).body;
    expectOverloaded(await submit(busy), "ATTACHE_MAX_WAITING_BATCHES");
    expect((await submit(busy, { "idempotency-key": "first" })).body.id).toBe(id);
    expect((await submit(calm)).status).toBe(202);
    await busy.post(`/v1/batches/${id}/cancel`);
    expect((await submit(busy)).status).toBe(202);
  });

  test("a call that runs out of time says so, and its download stops", async () => {
    const { site, busy, stuck } = await start({ ATTACHE_SYNC_TIMEOUT: "2" });
    const { status, body } = await busy.post("/v1/prepare", askAbout(stuck));
    expect([status, body.error.code]).toEqual([504, "timeout"]);
    expect(body.error.message).toContain("ATTACHE_SYNC_TIMEOUT");
    await vi.waitUntil(() => site.requests.every(({ socket }) => socket.closed), PATIENCE);
  });
});
