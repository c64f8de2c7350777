import { request as httpRequest } from "node:http";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  ApiCaller,
  askAbout,
  formOf,
  inlineFile,
  linesAbout,
  linesOf,
  ndjsonOf,
  PATIENCE,
  serverForTest,
  storedFiles,
} from "../../../../testing/api-caller.ts";
import { startTestServer, type TestServer } from "../../../../testing/test-server.ts";

const NDJSON = { "content-type": "application/x-ndjson" };
const notes = (count, fields) =>
  linesAbout(
    Array.from({ length: count }, (_, at) => inlineFile("a.txt", `Note ${at}`)),
    fields,
  );

let server: TestServer;
let api: ApiCaller;
beforeAll(async () => {
  server = await startTestServer();
  api = new ApiCaller(server.url);
});
afterAll(() => server.close());

async function exportOf(batch, query = "") {
  const { body } = await api.get(`/v1/batches/${batch.id}/export${query}`);
  const texts = await Promise.all(body.files.map(async ({ url }) => (await api.get(url)).text));
  expect(texts.map((text) => Buffer.byteLength(text))).toEqual(
    body.files.map(({ bytes }) => bytes),
  );
  return { ...body, texts };
}

describe("submitting", () => {
  test("an OpenAI batch file works with a BOM, CRLF and blank lines", async () => {
    const lines = notes(2).map((line) =>
      JSON.stringify({ ...line, method: "POST", url: "/v1/chat/completions" }),
    );
    const { results } = await api.runBatch(
      `\ufeff${lines[0]}\r\n\r\n  \r\n${lines[1]}`,
      "",
      NDJSON,
    );
    expect(results.map(({ status }) => status)).toEqual(["succeeded", "succeeded"]);
  });

  test("the query gives the target, options and metadata; a request's own win", async () => {
    const blank = inlineFile("blank.txt", " ");
    const lines = [
      { custom_id: "a", body: askAbout([blank]) },
      { custom_id: "b", body: askAbout([blank], { target: "gemini" }) },
      { custom_id: "c", body: askAbout([blank], { options: { on_error: "fail" } }) },
    ];
    const query = "?target=anthropic&on_error=notice&metadata[team]=legal";
    const { batch, results } = await api.runBatch(ndjsonOf(lines), query, NDJSON);
    expect(results.map(({ target, error }) => target ?? error.code)).toEqual([
      "anthropic",
      "gemini",
      "no_text",
    ]);
    expect(batch.metadata).toEqual({ team: "legal" });
  });

  test.each([
    ["a line that is not JSON", `${ndjsonOf(notes(1))}\n{"custom_id":`, /line 3 is not valid JSON/],
    ["a missing custom_id", ndjsonOf([...notes(1), { body: {} }]), /line 2 needs a custom_id/],
    ["a repeated custom_id", ndjsonOf([...notes(2), ...notes(1)]), /line 3 repeats .* of line 1/],
    ["UTF-16", Buffer.from(`\ufeff${ndjsonOf(notes(1))}`, "utf16le"), /not UTF-8/],
    ["no requests", "\n", /no requests/],
  ])("%s refuses the batch and leaves nothing", async (_, content, message) => {
    const before = storedFiles(server.dataDirectory);
    const { status, body } = await api.post("/v1/batches", content, NDJSON);
    expect([status, body.error.code]).toEqual([400, "invalid_request"]);
    expect(body.error.message).toMatch(message);
    expect(storedFiles(server.dataDirectory)).toEqual(before);
  });

  test.each([
    ["NDJSON", NDJSON, ndjsonOf(linesAbout([inlineFile("a.txt", "Half sent")]))],
    [
      "multipart",
      { "content-type": "multipart/form-data; boundary=b" },
      `--b\r\nContent-Disposition: form-data; name="f"; filename="a.txt"\r\n\r\nHalf sent${" ".repeat(2_000_000)}`,
    ],
  ])("a broken %s upload leaves nothing behind", async (_, headers, start) => {
    const { url, dataDirectory, api } = await serverForTest();
    const upload = httpRequest(`${url}/v1/batches`, { method: "POST", headers }).on(
      "error",
      () => {},
    );
    upload.write(start);
    await vi.waitFor(
      () => expect(storedFiles(dataDirectory, "Half sent")).not.toEqual([]),
      PATIENCE,
    );
    expect((await api.get("/v1/batches")).body.data).toEqual([]);
    upload.destroy();
    await vi.waitFor(() => expect(storedFiles(dataDirectory)).toEqual([]), PATIENCE);
  });

  test("an upload that nothing names is reported, and a missing one fails its request", async () => {
    const requests = ndjsonOf(linesAbout([{ file_url: "cid:absent.txt" }]));
    const { batch, results } = await api.runBatch(
      formOf([
        ["requests", requests, "requests.jsonl"],
        ["f", "Spare", "spare.txt"],
      ]),
    );
    expect(batch.warnings).toMatchObject([{ code: "upload_unused" }]);
    expect(results[0].error).toMatchObject({
      code: "invalid_request",
      param: "messages[0].content[0].file.file_url",
    });
  });

  test("a custom_id that the provider would refuse is reported at once and not exported", async () => {
    const [good, bad] = notes(2);
    const requests = [good, { ...bad, custom_id: "has spaces" }];
    const { body } = await api.post("/v1/batches", { requests, target: "anthropic" });
    expect(body.warnings).toMatchObject([{ code: "custom_id_refused", param: "requests[1]" }]);
    const { files, skipped } = await exportOf(await api.waitFor(body.id));
    expect([files[0].requests, skipped[0].custom_id]).toEqual([1, "has spaces"]);
  });

  test("a webhook URL goes through the URL rules", async () => {
    const { body } = await api.post("/v1/batches", {
      requests: notes(1),
      webhook_url: "https://localhost/hook",
    });
    expect(body.error).toMatchObject({ code: "url_not_allowed", param: "webhook_url" });
  });
});

describe("following", () => {
  test("the list pages from the newest batch", async () => {
    const { api } = await serverForTest();
    const ids = [];
    for (let count = 0; count < 3; count++)
      ids.unshift((await api.post("/v1/batches", { requests: notes(1) })).body.id);
    const first = (await api.get("/v1/batches?limit=2")).body;
    const second = (await api.get(`/v1/batches?limit=2&after=${first.last_id}`)).body;
    expect([...first.data, ...second.data].map(({ id }) => id)).toEqual(ids);
    expect([first.has_more, second.has_more]).toEqual([true, false]);
  });

  test("events end with the ended batch", async () => {
    const { id } = (await api.post("/v1/batches", { requests: notes(3) })).body;
    const { text, headers } = await api.get(`/v1/batches/${id}/events`);
    expect(headers.get("content-type")).toBe("text/event-stream");
    const last = JSON.parse(text.trim().split("data: ").at(-1));
    expect(last).toEqual((await api.get(`/v1/batches/${id}`)).body);
    expect(last.status).toBe("completed");
  });

  test("failures and cuts can be reviewed without the prompts", async () => {
    const files = [
      inlineFile("long.txt", "A sentence of some length.\n\n".repeat(500)),
      inlineFile("blank.txt", ""),
    ];
    const { batch } = await api.runBatch({
      requests: linesAbout(files),
      options: { max_file_tokens: 200 },
    });
    const results = async (query) =>
      (await api.get(`/v1/batches/${batch.id}/results?${query}`)).body;
    expect(batch.truncated_requests).toBe(1);
    expect(await results("status=failed")).toMatchObject([{ custom_id: "r1" }]);
    const [cut] = await results("status=succeeded&omit=request");
    expect([cut.request, cut.attachments[0].status]).toEqual([{}, "truncated"]);
  });
});

describe("exporting", () => {
  test.each([
    [
      "openai",
      ".jsonl",
      (request) => ({
        custom_id: "r0",
        method: "POST",
        url: "/v1/chat/completions",
        body: request,
      }),
    ],
    [
      "openai-responses",
      ".jsonl",
      (request) => ({ custom_id: "r0", method: "POST", url: "/v1/responses", body: request }),
    ],
    ["anthropic", ".json", (request) => ({ requests: [{ custom_id: "r0", params: request }] })],
    ["gemini", ".jsonl", (request) => ({ key: "r0", request })],
    ["bedrock", ".jsonl", (request) => ({ recordId: "r0", modelInput: request })],
    ["mistral", ".jsonl", (request) => ({ custom_id: "r0", body: request })],
  ])("%s gets its own form", async (target, extension, recordOf) => {
    const { batch, results } = await api.runBatch({ requests: notes(1), target });
    const { files, texts } = await exportOf(batch);
    expect(files.map(({ name }) => name)).toEqual([`${target}-0001${extension}`]);
    expect(JSON.parse(texts[0])).toEqual(recordOf(results[0].request));
  });

  test("Cohere's rows have typed blocks, and a tool's schema as a string", async () => {
    const parameters = { type: "object", properties: { é: { type: "string" } } };
    const extra = {
      model: "cohere:command-a",
      tools: [{ type: "function", function: { name: "find", parameters } }],
      thinking: { type: "enabled", token_budget: 512 },
    };
    const body = askAbout([inlineFile("a.txt", 'Caf\u00e9 "open"')], extra);
    const { batch, results } = await api.runBatch({ requests: [{ custom_id: "a", body }] });
    const { files, texts } = await exportOf(batch);
    const text = results[0].request.messages[0].content;
    expect(text).toContain('Café "open"');
    expect(JSON.parse(texts[0])).toEqual({
      custom_id: "a",
      body: {
        model: "command-a",
        messages: [{ role: "user", content: [{ type: "text", text }] }],
        tools: [
          { type: "function", function: { name: "find", parameters: JSON.stringify(parameters) } },
        ],
        reasoning: true,
        thinking_budget: 512,
      },
    });
    expect(files[0].notes).toEqual([expect.stringContaining("batch-chat-v2-input")]);
  });

  test("a Bedrock file names its invocation type, and says when it is too small", async () => {
    const { batch } = await api.runBatch({ requests: notes(101), target: "bedrock" });
    const { files } = await exportOf(batch, "?max_requests=100");
    const converse = expect.stringContaining('"Converse"');
    expect(files.map((file) => file.notes)).toEqual([
      [converse],
      [converse, expect.stringContaining("under 100 records")],
    ]);
  });

  test.each([
    ["a", { model: "anthropic:claude-opus-5-5", speed: "fast" }, "refuse speed"],
    ["a".repeat(65), { model: "together:m" }, "up to 64 characters"],
  ])("the export skips what a provider refuses: %#", async (custom_id, extra, reason) => {
    const requests = [{ custom_id, body: askAbout([], extra) }];
    const { files, skipped } = await exportOf((await api.runBatch({ requests })).batch);
    expect(files).toEqual([]);
    expect(skipped).toEqual([{ custom_id, reason: expect.stringContaining(reason) }]);
  });

  test("files split by model, count and bytes, and lose no request", async () => {
    const requests = notes(5).map((line, at) => ({
      ...line,
      body: { ...line.body, model: at === 1 ? "other" : "m" },
    }));
    const { batch } = await api.runBatch({ requests });
    const idsOf = ({ texts }) =>
      texts.map((text) =>
        linesOf(text)
          .map(({ custom_id }) => custom_id)
          .join(" "),
      );
    const whole = await exportOf(batch);
    expect(idsOf(whole)).toEqual(["r0 r2 r3 r4", "r1"]);
    expect(idsOf(await exportOf(batch, "?max_requests=3"))).toEqual(["r0 r2 r3", "r1", "r4"]);
    const half = whole.files[0].bytes / 2;
    expect(idsOf(await exportOf(batch, `?max_bytes=${half}`))).toEqual(["r0 r2", "r1", "r3 r4"]);
  });

  test("each of Anthropic's split files is whole JSON", async () => {
    const { batch } = await api.runBatch({ requests: notes(3), target: "anthropic" });
    const { texts } = await exportOf(batch, "?max_requests=2");
    expect(texts.map((text) => JSON.parse(text).requests.length)).toEqual([2, 1]);
  });
});
