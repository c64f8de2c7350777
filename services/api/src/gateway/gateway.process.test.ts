import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { PNG_BASE64 } from "../../../../testing/conversations/sample-content.ts";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const LEDGER = Array.from({ length: 900 }, (_, row) => `Entry ${row}: ${row * 7919}`).join("\n\n");
const file = { filename: "ledger.txt", file_data: btoa(LEDGER) };
const about = (file) => [
  {
    role: "user",
    content: [
      { type: "file", file },
      { type: "text", text: "What is entry 800?" },
    ],
  },
];
const ABOUT_LEDGER = about(file);
const KEY = "sk-operator-0123456789";

let sent: { url: string; body: string }[];
let refuse: (body: string) => object | undefined | Promise<undefined>;
// The model's name chooses which server this is.
const upstream = await startLoopbackServer(async (request, response) => {
  const { url, method } = request;
  if (url?.startsWith("/props?model=qwen"))
    return response.end('{"default_generation_settings":{"n_ctx":2048},"total_slots":4}');
  if (url === "/api/ps")
    return response.end('{"models":[{"name":"gemma:latest","context_length":2048}]}');
  if (url === "/picture.png") return response.end(Buffer.from(PNG_BASE64, "base64"));
  if (method === "GET") return response.writeHead(404).end();
  const body = await text(request);
  sent.push({ url, body });
  const error = await refuse(body);
  response.writeHead(error ? 400 : 200).end(error ? JSON.stringify({ error }) : "The answer");
});
const server = await startTestServer({
  ATTACHE_UPSTREAM_URL: upstream.origin,
  ATTACHE_UPSTREAM_KEY: KEY,
  ATTACHE_FETCH_ALLOW: upstream.origin,
});
afterAll(() => Promise.all([server.close(), upstream.close()]));
beforeEach(() => {
  sent = [];
  refuse = () => undefined;
});

const post = (route, body) =>
  fetch(`${server.url}/v1/${route}`, {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
  });
const chat = (fields) => post("chat/completions", JSON.stringify({ model: "qwen3", ...fields }));

test("a call is relayed, and puts no warning in the log", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  expect(await (await chat({ messages: ABOUT_LEDGER })).text()).toBe("The answer");
  expect(warn).not.toHaveBeenCalled();
});

test.each(["embeddings", "completions", "rerank"])("%s passes byte for byte", async (route) => {
  const body = '{"model": "m",  "seed": 12345678901234567890, "input": ["é"]}';
  expect(await (await post(route, body)).text()).toBe("The answer");
  expect(sent).toEqual([{ url: `/v1/${route}`, body }]);
});

describe.each([
  [
    "embeddings",
    "messages[0].content[0].image_url.url",
    (url) => ({ messages: [{ content: [{ image_url: { url } }] }] }),
  ],
  ["embeddings", "input[0]", (url) => ({ modality: "image", input: [url] })],
  [
    "rerank",
    "documents[1].image",
    (image) => ({ documents: ["See https://example.com", { image }] }),
  ],
])("a picture for %s at %s", (route, param, bodyOf) => {
  test("is downloaded here, and inlined", async () => {
    await post(route, JSON.stringify(bodyOf(`${upstream.origin}/picture.png`)));
    expect(sent.map(({ body }) => JSON.parse(body))).toEqual([
      bodyOf(`data:image/png;base64,${PNG_BASE64}`),
    ]);
  });

  test("is refused where a chat's would be", async () => {
    const answer = await post(route, JSON.stringify(bodyOf("file:///picture.png")));
    expect([(await answer.json()).error, sent]).toMatchObject([
      { code: "url_not_allowed", param },
      [],
    ]);
  });
});

test("the upstream is given no video to download", async () => {
  const answer = await post(
    "embeddings",
    JSON.stringify({ input: [{ video_url: { url: `${upstream.origin}/a.mp4` } }] }),
  );
  expect([answer.status, sent]).toEqual([400, []]);
});

test("an error that repeats the operator's key does not show it", async () => {
  refuse = () => ({ message: `Bad key ${KEY}.` });
  expect(await (await chat({ messages: ABOUT_LEDGER })).json()).toEqual({
    error: { message: `Bad key ${"*".repeat(KEY.length)}.` },
  });
});

test.each([
  ["gemma", "max_completion_tokens", "max_tokens"],
  ["qwen3", "max_tokens", "max_tokens"],
])("the reply's limit for %s, given as %s, is sent as %s", async (model, given, expected) => {
  const messages = [{ role: "user", content: "Hi" }];
  await chat({ model, messages, [given]: 9 });
  expect(JSON.parse(sent[0].body)).toEqual({ model, messages, [expected]: 9 });
});

test("fields that only the model server knows reach it", async () => {
  const call = { id: "1", type: "function", slot: 0, function: { name: "sum", arguments: "{}" } };
  const parameters = { type: "object", properties: {} };
  const fields = {
    messages: [
      { role: "user", content: [{ type: "text", text: "Add", weight: 2 }], priority: 1 },
      { role: "assistant", content: null, reasoning: "A tool can.", tool_calls: [call] },
      { role: "tool", tool_call_id: "1", content: "3", tool_name: "sum" },
    ],
    tools: [{ type: "function", deferred: true, function: { name: "sum", parameters, cost: 1 } }],
    response_format: { type: "json_object", schema: { type: "object" } },
    reasoning: { effort: "low" },
  };
  const answer = await chat(fields);
  expect(JSON.parse(sent[0].body)).toEqual({ model: "qwen3", ...fields });
  expect(answer.headers.get("x-attache-warning-codes")).toBeNull();
});

test("split is refused", async () => {
  const answer = await chat({ messages: ABOUT_LEDGER, options: { overflow: "split" } });
  expect([answer.status, (await answer.json()).error.param]).toEqual([400, "options.overflow"]);
});

describe("context_window", () => {
  const fitted = { messages: ABOUT_LEDGER, max_tokens: 200, options: { context_window: "auto" } };
  const tooLong = (tokens) => ({
    type: "exceed_context_size_error",
    n_prompt_tokens: tokens,
    n_ctx: 2048,
  });

  test("auto is the upstream's window", async () => {
    const tokens = Number((await chat(fitted)).headers.get("x-attache-input-tokens"));
    expect(tokens).toBeGreaterThan(1050);
    expect(tokens).toBeLessThanOrEqual(1189);
  });

  test("a refused prompt is fitted again from the server's count", async () => {
    // A tokenizer that takes a token for every character.
    refuse = ({ length }) => (length > 2048 - 200 ? tooLong(length) : undefined);
    const answer = await chat(fitted);
    expect([answer.status, sent.length]).toEqual([200, 2]);
    expect(answer.headers.get("x-attache-warning-codes")).toBe("truncated, prompt_refitted");
  });

  test("a server that refuses everything has the last word, after four tries", async () => {
    refuse = () => tooLong(2049);
    const answer = await chat(fitted);
    expect([answer.status, await answer.json(), sent.length]).toEqual([
      400,
      { error: tooLong(2049) },
      4,
    ]);
  });

  test.each(["qwen3", "gemma"])(
    "by default, %s gets the passages that matter, within its window",
    async (model) => {
      const answer = await chat({ model, messages: ABOUT_LEDGER });
      expect(Number(answer.headers.get("x-attache-input-tokens"))).toBeLessThan(1000);
      expect(sent.map(({ body }) => body)).toEqual([expect.stringContaining("Entry 800: 6335200")]);
    },
  );

  test("by default, a file that fits is unchanged, even near the window's end", async () => {
    const opening = LEDGER.slice(0, LEDGER.indexOf("Entry 160"));
    const answer = await chat({ messages: about({ ...file, file_data: btoa(opening) }) });
    expect(Number(answer.headers.get("x-attache-input-tokens"))).toBeGreaterThan(1100);
    expect(answer.headers.get("x-attache-warning-codes")).toBeNull();
  });

  test("a given window is lowered to Ollama's", async () => {
    const answer = await chat({ ...fitted, model: "gemma", options: { context_window: 32_768 } });
    expect(Number(answer.headers.get("x-attache-input-tokens"))).toBeLessThanOrEqual(1189);
  });

  test("chats that would overflow llama.cpp's shared window together go in turn", async () => {
    let [running, most] = [0, 0];
    refuse = async () => {
      most = Math.max(most, ++running);
      await sleep(50);
      return void running--;
    };
    await Promise.all([1, 2, 3].map(async () => (await chat(fitted)).text()));
    expect([most, sent.length]).toEqual([1, 3]);
  });

  test("a chat without files is sent once", async () => {
    refuse = () => tooLong(9000);
    const answer = await chat({ messages: [{ role: "user", content: "Hi" }] });
    expect([answer.status, sent.length]).toEqual([400, 1]);
  });
});
