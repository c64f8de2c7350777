import { openAsBlob } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { askAbout, inlineFile, linesAbout } from "../../../testing/api-caller.ts";
import { pdfOf } from "../../../testing/documents/pdf.ts";
import { startTestServer, type TestServer } from "../../../testing/test-server.ts";
import { AttacheClient, AttacheError, AttacheResponseError } from "./index.ts";

const sample = (name) => openAsBlob(new URL(`../../../examples/${name}`, import.meta.url));

const inline = (content) => inlineFile("note.txt", content);
const linesWith = (texts) => linesAbout(texts.map(inline));
const collect = (items) => Readable.from(items).toArray();

let server: TestServer;
let client: AttacheClient;
beforeAll(async () => {
  server = await startTestServer({
    ATTACHE_API_KEYS: "first-key-0123456789,second-key-0123456789",
  });
  client = new AttacheClient({ url: server.url, apiKey: "first-key-0123456789" });
});
afterAll(() => server.close());

describe("prepare", () => {
  test("sends JSON", async () => {
    const prepared = await client.prepare({ ...askAbout([inline("Grüße")]), target: "anthropic" });
    expect(prepared.request.messages[0].content[0].text).toBe(
      '<document name="note.txt">\nGrüße\n</document>',
    );
  });

  test.each(["plain.txt", 'say "hi"; it\'s.txt', "报告 100% (1).txt", "a/b\\c.txt", "a%22b.txt"])(
    "finds the upload %s by its exact name",
    async (name) => {
      const uploads = { [name]: new Blob(["Hello"]) };
      const prepared = await client.prepare(askAbout([{ file_url: `cid:${name}` }]), { uploads });
      expect(prepared.attachments).toMatchObject([{ status: "ok", bytes: 5 }]);
      expect(prepared.warnings).toEqual([]);
    },
  );
});

describe("parse", () => {
  test("takes a Blob, with selectors and options", async () => {
    const options = { filename: "q3.xlsx", sheets: ["Renewals"], options: { cache: false } };
    const parsed = await client.parse(await sample("sales.xlsx"), options);
    expect(parsed).toMatchObject({ filename: "q3.xlsx", format: "xlsx", cached: false });
    expect(parsed.text).toContain("| Team | 2026-02-15 | 386 | 91.4% |");
    expect(parsed.text).not.toContain("North");
  });

  test("takes bytes, with a password", async () => {
    const bytes = await pdfOf(["Sealed words."], { userPassword: "a&b c" });
    expect((await client.parse(bytes, { password: "a&b c" })).text).toContain("Sealed words.");
  });

  test("takes a File, or a file object", async () => {
    const expected = { filename: "note.txt", text: "Hello" };
    expect(await client.parse(new File(["Hello"], "note.txt"))).toMatchObject(expected);
    expect(await client.parse(inline("Hello"), { options: { ocr: "off" } })).toMatchObject(
      expected,
    );
  });

  test("says what to give in place of a path", async () => {
    await expect(client.parse("report.pdf")).rejects.toThrow(/openAsBlob/);
  });
});

describe("batches", () => {
  test("go from submission to export and deletion", async () => {
    const { id } = await client.batches.submit(linesWith(["One", "Two", "Three"]), {
      options: { cache: false },
      metadata: { run: 7 },
    });
    const seen = [];
    const batch = await client.batches.wait(id, { onProgress: (each) => seen.push(each) });
    expect(batch).toMatchObject({ status: "completed", metadata: { run: 7 } });
    expect(seen.at(-1)).toEqual(batch);
    expect(await client.batches.get(id)).toEqual(batch);
    expect(await client.batches.cancel(id)).toEqual(batch);
    expect(await client.batches.list({ limit: 1 })).toMatchObject({ data: [batch], last_id: id });

    const results = await collect(client.batches.results(id));
    expect(results.map((result) => result.custom_id)).toEqual(["r0", "r1", "r2"]);
    const { files } = await client.batches.export(id, { max_requests: 2 });
    expect(files.map((file) => file.requests)).toEqual([2, 1]);
    expect(JSON.parse(await text(client.batches.download(files[1]))).body).toEqual(
      results[2].request,
    );

    await client.batches.delete(id);
    await expect(client.batches.delete(id)).rejects.toMatchObject({ code: "not_found" });
  });

  test("take uploads that are collected while the requests are produced", async () => {
    const uploads = new Map();
    async function* requests() {
      for (const name of ["contract.docx", "report.pdf"]) {
        uploads.set(name, await sample(name));
        yield { custom_id: name, body: askAbout([{ file_url: `cid:${name}` }]) };
      }
    }
    const { id } = await client.batches.submit(requests(), { uploads });
    expect((await client.batches.wait(id)).requests).toMatchObject({ succeeded: 2, failed: 0 });
  });

  test("take a Blob of NDJSON, filter results and retry failures", async () => {
    const lines = [...linesWith(["Fine"]), { custom_id: "bad", body: { messages: [] } }];
    const blob = new Blob([lines.map((line) => JSON.stringify(line)).join("\n")]);
    const { id } = await client.batches.submit(blob);
    await client.batches.wait(id);
    expect(await collect(client.batches.results(id, { status: "failed" }))).toMatchObject([
      { custom_id: "bad", error: { code: "invalid_request" } },
    ]);
    expect((await client.batches.retry(id)).requests.total).toBe(1);
  });

  test("keep results whole when a line spans many chunks", async () => {
    const long = "größer 报告 ".repeat(40_000).trim();
    const { id } = await client.batches.submit(linesWith([long, "Short"]));
    await client.batches.wait(id);
    const [first, second] = await collect(client.batches.results(id));
    expect(first.request.messages[0].content[0].text).toContain(long);
    expect(second.custom_id).toBe("r1");
  });

  test("are not made when the source fails, whose own error is thrown", async () => {
    const other = new AttacheClient({ url: server.url, apiKey: "second-key-0123456789" });
    const failure = new Error("The database went away.");
    async function* requests() {
      yield* linesWith(["x".repeat(100_000)]);
      throw failure;
    }
    await expect(other.batches.submit(requests)).rejects.toBe(failure);
    expect((await other.batches.list()).data).toEqual([]);
  });
});

describe("errors", () => {
  test("carry the server's code, path and request id", async () => {
    const error = await client.prepare(askAbout([{ file_id: "file-1" }])).catch((each) => each);
    expect(error).toBeInstanceOf(AttacheResponseError);
    expect(error).toBeInstanceOf(AttacheError);
    expect(error).toMatchObject({
      status: 400,
      code: "file_id_unsupported",
      param: "messages[0].content[0].file.file_id",
      requestId: expect.stringMatching(/^req_/),
      retryable: false,
    });
  });

  test("reach a caller that is still uploading", async () => {
    const stranger = new AttacheClient({ url: server.url, apiKey: "wrong" });
    const uploads = { "big.txt": new Blob([new Uint8Array(20_000_000)]) };
    await expect(stranger.batches.submit([], { uploads })).rejects.toMatchObject({ status: 401 });
  });

  test.each(["", "..", "a/b", undefined])("refuse the batch id %j", async (id) => {
    await expect(client.batches.get(id)).rejects.toMatchObject({ code: "not_found" });
  });

  test.each(["localhost:8080", "http://name:secret@127.0.0.1", "http://127.0.0.1/?key=1", ""])(
    "refuse the URL %j",
    (url) => expect(() => new AttacheClient({ url })).toThrow(/must look like/),
  );
});

test("asks typed questions, reviews a cell and downloads what it rests on", async () => {
  const { batches } = client;
  const questions = await client.readQuestions(new Blob(["question;type\nHow much?;number\n"]));
  const pdf = await sample("report.pdf");
  const first = await batches.ask({ "a.pdf": pdf }, { questions, model: "m", keep_files: true });
  await batches.wait(first.id);
  await batches.review(first.id, "f00001q0001", { answer: 7 });
  const { id } = await batches.wait((await batches.ask({}, { from: first.id })).id);
  expect(await collect(batches.answers(id))).toMatchObject([{ review: { answer: 7 } }]);
  expect(await batches.removeReview(id, "f00001q0001")).not.toHaveProperty("review");
  expect(await batches.calls(id, "f00001q0001")).toEqual({ data: [] });
  expect((await batches.original(id, 0)).size).toBe(pdf.size);
  expect((await batches.page(id, 0, 1)).type).toBe("image/jpeg");
  const [ids] = (await batches.export(id)).collect;
  expect(await text(batches.download(ids))).toContain("f00001q0001,a.pdf,How much?,ok");
});

test.each(["/", "/v1", "/v1/"])("takes a URL that ends in %s", async (end) => {
  const other = new AttacheClient({ url: server.url + end, apiKey: "second-key-0123456789" });
  expect((await other.batches.list()).has_more).toBe(false);
});
