import { once } from "node:events";
import { json } from "node:stream/consumers";
import express from "express";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { createGateway } from "./create-gateway.ts";

const CHAT = { model: "mistral:7b", messages: [{ role: "user", content: "Héllo" }] };
const COMPLETION = { id: "1", choices: [{ message: { role: "assistant", content: "Hi" } }] };
const event = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
const reply =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(body));

/** A gateway whose `prepare` passes the body on unchanged, in front of a model server that does `respond`. */
async function setUp(respond, { settings = (url) => ({ url }), report = {} } = {}) {
  const calls = [];
  const upstream = await startLoopbackServer(async (request, response) => {
    const { url, headers, method } = request;
    calls.push({
      url,
      headers,
      response,
      body: method === "POST" ? await json(request) : undefined,
    });
    respond(response);
  });
  const prepare = vi.fn(async (given) => {
    const body = Buffer.from(JSON.stringify(given));
    return {
      requestJson: [body.subarray(0, 9), body.subarray(9)],
      warnings: [],
      attachments: [],
      inputTokens: 7,
      ...report,
    };
  });
  const gatewayOptions = { max_input_tokens: 4000, inline_images: false };
  const context = {
    settings: { upstream: settings(upstream.origin), gatewayOptions },
    bodies: { json: (request) => json(request) },
    pipeline: { call: (_tenant, _signal, use) => use({ prepare }) },
  };
  const app = express()
    .use((_request, response, next) => {
      response.locals.logged = {};
      next();
    })
    .use(createGateway(context))
    .use((error, _request, response, _next) => response.status(error.status).json({ error }));
  const gateway = await startLoopbackServer(app);
  onTestFinished(() => Promise.all([gateway.close(), upstream.close()]));
  const client = new OpenAI({
    baseURL: `${gateway.origin}/v1`,
    apiKey: "caller-key",
    maxRetries: 0,
    defaultHeaders: { cookie: "caller-cookie" },
  });
  return { client, calls, prepare, upstream };
}

describe("forwarding", () => {
  it("sends the prepared body with the operator's key and nothing of the caller's", async () => {
    const { client, calls, prepare } = await setUp(reply(200, COMPLETION), {
      settings: (url) => ({ url, key: "operator-key" }),
    });
    expect(await client.chat.completions.create(CHAT)).toEqual(COMPLETION);
    expect(calls).toMatchObject([
      {
        url: "/v1/chat/completions",
        body: CHAT,
        headers: { authorization: "Bearer operator-key" },
      },
    ]);
    expect(JSON.stringify(calls[0].headers)).not.toContain("caller");
    expect(prepare.mock.calls[0][1]).toMatchObject({
      target: "openai-compatible",
      options: { max_input_tokens: 4000, inline_images: false },
      fixedOptions: { inline_images: true },
    });
  });

  it.each([
    ["", "/v1/models"],
    ["/v1/", "/v1/models"],
    ["/llm", "/llm/v1/models"],
    ["/v1beta/openai/?version=2", "/v1beta/openai/models?version=2"],
  ])("lists the models of an upstream at %j", async (path, expected) => {
    const { client, calls } = await setUp(reply(200, { data: [{ id: "llama" }] }), {
      settings: (origin) => ({ url: origin + path }),
    });
    expect((await client.models.list()).data).toEqual([{ id: "llama" }]);
    expect([calls[0].url, calls[0].headers.authorization]).toEqual([expected, undefined]);
  });

  it("signs in with the credentials in the upstream's URL", async () => {
    const { client, calls } = await setUp(reply(200, { data: [] }), {
      settings: (origin) => ({ url: origin.replace("//", "//me:p%40ss@") }),
    });
    await client.models.list();
    expect(calls[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
  });

  it("reports what was lost first, in short ASCII headers", async () => {
    const attachments = [
      {
        param: "a",
        status: "ok",
        warnings: Array(200).fill({ code: "text_escaped", message: "😀\r\n" }),
      },
      { param: "b", status: "truncated", warnings: [{ code: "truncated", message: "页" }] },
      {
        param: "c",
        status: "failed",
        warnings: [],
        error: { code: "encrypted", message: "Locked" },
      },
    ];
    const report = { attachments, warnings: [{ code: "field_dropped", message: "Gone" }] };
    const { client } = await setUp(reply(200, COMPLETION), { report });
    const headers = Object.fromEntries(
      (await client.chat.completions.create(CHAT).asResponse()).headers,
    );
    expect(headers).toMatchObject({
      "x-attache-input-tokens": "7",
      "x-attache-failed-files": "1",
      "x-attache-truncated-files": "1",
      "x-attache-warning-count": "203",
      "x-attache-warning-codes": "encrypted, truncated, text_escaped, field_dropped",
      "x-attache-warnings": expect.stringMatching(/^[ -~]{1,2502}$/),
    });
    expect(JSON.parse(headers["x-attache-warnings"]).slice(0, 3)).toEqual([
      { param: "c", code: "encrypted", message: "Locked" },
      { param: "b", code: "truncated", message: "页" },
      { param: "a", code: "text_escaped", message: "😀\r\n" },
    ]);
  });
});

describe("streaming", () => {
  async function startStream() {
    const { client, calls } = await setUp((response) =>
      response.writeHead(200, { "content-type": "text/event-stream" }).write(event("one")),
    );
    const stream = await client.chat.completions.create({ ...CHAT, stream: true });
    const chunks = stream[Symbol.asyncIterator]();
    const next = async () => (await chunks.next()).value?.choices[0].delta.content;
    expect(await next()).toBe("one");
    return { stream, next, source: calls[0].response };
  }

  it("passes each chunk on before the next is written", async () => {
    const { next, source } = await startStream();
    source.write(event("two"));
    expect(await next()).toBe("two");
    source.end("data: [DONE]\n\n");
    expect(await next()).toBeUndefined();
  });

  it("breaks when the upstream does, rather than seeming complete", async () => {
    const { next, source } = await startStream();
    source.destroy();
    await expect(next()).rejects.toThrow();
  });

  it("stops the upstream when the client hangs up", async () => {
    const { stream, source } = await startStream();
    stream.controller.abort();
    await once(source, "close");
    expect(source.writableEnded).toBe(false);
  });
});

describe("failures", () => {
  it("stops an upstream that is still thinking when the client hangs up", async () => {
    const controller = new AbortController();
    const { client, calls } = await setUp(() => controller.abort());
    await expect(
      client.chat.completions.create(CHAT, { signal: controller.signal }),
    ).rejects.toThrow("aborted");
    await vi.waitFor(() => expect(calls[0].response.destroyed).toBe(true), 10_000);
  });

  it("keeps the status, body and retry advice of the upstream's errors", async () => {
    const error = { message: "Slow down", code: "rate_limit" };
    const { client } = await setUp(
      reply(429, { error }, { "retry-after": "3", "set-cookie": "a=b" }),
    );
    const thrown = await client.chat.completions.create(CHAT).catch((failure) => failure);
    expect(thrown).toMatchObject({ status: 429, error });
    expect([thrown.headers.get("retry-after"), thrown.headers.get("set-cookie")]).toEqual([
      "3",
      null,
    ]);
  });

  it.each([
    ["drops the call", (response) => response.destroy(), undefined, 502, "upstream_failed"],
    ["redirects", reply(308, {}, { location: "/elsewhere" }), undefined, 502, "upstream_failed"],
    ["is not set", reply(200, {}), () => undefined, 503, "unavailable"],
  ])("names the setting when the upstream %s", async (_name, respond, settings, status, code) => {
    const { client } = await setUp(respond, { settings });
    const expected = { status, code, message: expect.stringContaining("ATTACHE_UPSTREAM_URL") };
    await expect(client.chat.completions.create(CHAT)).rejects.toMatchObject(expected);
    await expect(client.models.list()).rejects.toMatchObject(expected);
  });
});
