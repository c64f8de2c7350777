import { text } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const LEDGER = Array.from({ length: 900 }, (_, row) => `Entry ${row}: ${row * 7919}`).join("\n\n");
const file = { filename: "ledger.txt", file_data: btoa(LEDGER) };
const ABOUT_LEDGER = [{ role: "user", content: [{ type: "file", file }] }];

let sent: { url: string; body: string }[];
let refuse: (body: string) => object | undefined;
const upstream = await startLoopbackServer(async (request, response) => {
  const { url, method } = request;
  if (url?.startsWith("/props"))
    return response.end('{"default_generation_settings":{"n_ctx":2048}}');
  if (method === "GET") return response.writeHead(404).end();
  const body = await text(request);
  sent.push({ url, body });
  const error = refuse(body);
  response.writeHead(error ? 400 : 200).end(error ? JSON.stringify({ error }) : "The answer");
});
const server = await startTestServer({ ATTACHE_UPSTREAM_URL: upstream.origin });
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

  test("a prompt that was not to be fitted is sent once", async () => {
    refuse = () => tooLong(9000);
    expect([(await chat({ messages: ABOUT_LEDGER })).status, sent.length]).toEqual([400, 1]);
  });
});
