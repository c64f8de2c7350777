import { PassThrough, Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  askAbout,
  linesAbout,
  ndjsonOf,
  PATIENCE,
  serverForTest,
  storedFiles,
} from "../../../../testing/api-caller.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { scannedPdfOf, scanOf } from "../../../../testing/documents/scan.ts";
import { hasRedis, startRedis } from "../../../../testing/redis-server.ts";

/** A multipart body that is sent part by part. Each part ends with the boundary after it. */
function openUpload(api) {
  const body = new PassThrough();
  const headers = { "content-type": "multipart/form-data; boundary=edge" };
  const answer = api.post("/v1/batches", Readable.toWeb(body), headers);
  const begin = (field, name) =>
    body.write(`\r\nContent-Disposition: form-data; name="${field}"; filename="${name}"\r\n\r\n`);
  body.write("--edge");
  return {
    add(name, content, field = "file") {
      begin(field, name);
      body.write(content);
      body.write("\r\n--edge");
    },
    end(ending = "--\r\n") {
      body.end(ending);
      return answer;
    },
  };
}

const untilStored = (folder, text) =>
  vi.waitUntil(() => {
    try {
      return storedFiles(folder, text).some((path) => path.includes("early/parsed"));
    } catch {
      return false;
    }
  }, PATIENCE);

test("uploads are parsed while the body arrives, once, and as their requests ask", async () => {
  const { api, dataDirectory } = await serverForTest();
  const upload = openUpload(api);
  upload.add("a.txt", "First text");
  upload.add("b.txt", Buffer.from("Caf\xe9", "latin1"));
  upload.add("private.txt", "Not for the cache");
  upload.add("locked.pdf", await pdfOf(["Hidden"], { userPassword: "open" }));
  upload.add("unused.txt", "Never asked about");
  for (const text of ["First text", "Caf", "Not for the cache", "Never asked about"])
    await untilStored(dataDirectory, text);
  const requests = linesAbout([
    { file_url: "cid:a.txt" },
    { file_url: "cid:b.txt", encoding: "koi8-r" },
    { file_url: "cid:locked.pdf", password: "open" },
  ]);
  const uncached = askAbout([{ file_url: "cid:private.txt" }], { options: { cache: false } });
  upload.add("r", ndjsonOf([...requests, { custom_id: "private", body: uncached }]), "requests");
  const { id } = (await upload.end()).body;

  const { attachments } = await api.waitFor(id);
  expect(attachments).toEqual({ total: 4, pending: 0, succeeded: 4, failed: 0 });
  const results = (await api.get(`/v1/batches/${id}/results`)).text;
  expect(results).toMatch(/First text.*CafИ.*Hidden.*Not for the cache/s);
  // Each of the four text files, and again the one whose request names an encoding.
  expect((await api.get("/metrics")).text).toContain('parse_seconds_count{format="text"} 5\n');
  await vi.waitFor(() => {
    expect(storedFiles(dataDirectory, "Never asked about")).toEqual([]);
    expect(storedFiles(dataDirectory, "Not for the cache")).toEqual([
      expect.stringContaining("/documents/"),
    ]);
  }, PATIENCE);
});

test("a PDF with a scanned page is parsed once too, and gets its OCR when it is asked for", async () => {
  const { api, dataDirectory } = await serverForTest();
  const upload = openUpload(api);
  upload.add("a.pdf", await scannedPdfOf(["A typed page", await scanOf("A scanned page")]));
  await untilStored(dataDirectory, "A typed page");
  upload.add("r", ndjsonOf(linesAbout([{ file_url: "cid:a.pdf" }])), "requests");
  const { id } = (await upload.end()).body;

  await api.waitFor(id);
  const results = (await api.get(`/v1/batches/${id}/results`)).text;
  expect(results).toMatch(/A typed page.*A scanned page/s);
  expect((await api.get("/metrics")).text).toContain('parse_seconds_count{format="pdf"} 1\n');
});

describe.skipIf(!hasRedis)("with Redis", () => {
  test("a broken upload leaves nothing of the files that were parsed", async () => {
    const redis = await startRedis();
    onTestFinished(redis.close);
    const { api, dataDirectory } = await serverForTest({ ATTACHE_REDIS_URL: redis.url });
    const upload = openUpload(api);
    upload.add("a.txt", "First text");
    await untilStored(dataDirectory, "First text");
    expect((await upload.end("\r\nContent-Disp")).status).toBe(400);
    await vi.waitFor(async () => {
      expect(storedFiles(dataDirectory, "First text")).toEqual([]);
      expect(await redis.command("KEYS", "*batch_*")).toEqual([]);
    }, PATIENCE);
  });
});
