import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startLoopbackServer } from "../../../../testing/loopback-server.ts";
import { chooseEndpoint } from "../providers/choose-endpoint.ts";
import { readResultLine } from "../reply/read-result-line.ts";
import { type ModelSettings, openModel } from "./open-model.ts";

const USAGE = { prompt_tokens: 100, completion_tokens: 10 };
/** A dollar for each token of a reply, and nothing for the prompt. */
const PRICE = { input_mtok: 0, output_mtok: 1e6 };
const KEY = "sk-test-0123456789";

const completion = (content = "Yes.", usage: object | null = USAGE, finish_reason = "stop") => ({
  choices: [{ message: { content }, finish_reason }],
  usage,
});
const answer = (
  response: ServerResponse,
  body: unknown = completion(),
  status = 200,
  headers = {},
) => {
  const isText = typeof body === "string";
  response.writeHead(status, {
    "content-type": isText ? "text/html" : "application/json",
    ...headers,
  });
  response.end(isText ? body : JSON.stringify(body));
};

interface Scene extends Partial<ModelSettings> {
  /** What the server tells of itself, by path. */
  tells?: Record<string, object>;
  name?: string;
  path?: string;
}

/** Each request is `{id}`, and the server does `respond` with it. */
async function setUp(
  respond: (response: ServerResponse, body, at: number) => unknown,
  scene: Scene = {},
) {
  const { tells = {}, name = "model", path = "", ...settings } = scene;
  const bodies = [];
  const server = await startLoopbackServer(async (request, response) => {
    const told = tells[String(request.url).replace(/\?.*/, "")];
    if (request.method === "GET") return answer(response, told ?? {}, told ? 200 : 404);
    const body = await json(request);
    respond(response, body, bodies.push(body) - 1);
  });
  const endpoint = chooseEndpoint(
    { model: name, baseUrl: server.origin + path },
    { ATTACHE_UPSTREAM_KEY: KEY },
  );
  const model = await openModel({ endpoint, retryMs: 1, ...settings });
  onTestFinished(() => Promise.all([model.close(), server.close()]));
  const send = (id: number, fields: object = { max_tokens: 20 }, tokens = 100) =>
    model.sender.send(
      model.plainCall(`${id}`, { id, ...fields } as object, tokens),
      async () => {},
    );
  const sendAll = (length: number, fields?: object, tokens?: number) =>
    Promise.all(Array.from({ length }, async (_, id) => resultOf(await send(id, fields, tokens))));
  return { model, server, bodies, send, sendAll };
}

const resultOf = (outcome) =>
  outcome?.reply?.ending ?? outcome?.error?.code ?? (outcome ? "too long" : "unsent");
const posts = (requests: IncomingMessage[]) => requests.filter(({ method }) => method === "POST");

describe("a limit on cost holds", () => {
  const limited = { price: PRICE, maxCost: 65 };

  test.each([
    ["tells no usage", (response) => answer(response, completion("Yes.", null))],
    [
      "counts only the prompt",
      (response) => answer(response, completion("Yes.", { prompt_tokens: 9 })),
    ],
    ["drops the connection", (response) => response.destroy()],
    [
      "is behind a proxy that gave up",
      (response) => answer(response, "<h1>Gateway Timeout</h1>", 504),
    ],
  ])("when the server %s", async (_name, respond) => {
    const { model, bodies, sendAll } = await setUp(respond, limited);
    await sendAll(10);
    expect([bodies.length, model.spending.usage.cost, model.sender.stopped?.code]).toEqual([
      3,
      60,
      "cost_limit",
    ]);
  });

  test("when reasoning is counted beside the reply, and past its limit", async () => {
    const usage = { ...USAGE, total_tokens: 130 };
    const { model, sendAll } = await setUp(
      (response) => answer(response, completion("Yes.", usage)),
      limited,
    );
    await sendAll(10);
    expect(model.spending.usage).toMatchObject({ calls: 2, output_tokens: 60, cost: 60 });
  });

  test("for requests with no limit on their reply, or several replies", async () => {
    const { model, bodies, send } = await setUp((response) => answer(response), {
      price: PRICE,
      isPlain: true,
    });
    await send(0, { stream: true });
    model.spending.limit = 5000;
    await send(1, {});
    expect([await send(2, { n: 2 }), bodies]).toEqual([
      undefined,
      [{ id: 0 }, { id: 1, max_tokens: 4096 }],
    ]);
  });

  test("when it is set while calls are under way", async () => {
    const { model, bodies, sendAll } = await setUp(
      (response, _body, at) => {
        if (at === 2) model.spending.limit = 100;
        answer(response, completion("Yes.", { ...USAGE, completion_tokens: 20 }));
      },
      { price: PRICE, concurrency: 2 },
    );
    await sendAll(20);
    expect([bodies.length, model.spending.usage.cost]).toEqual([5, 100]);
  });
});

describe("a call that hangs", () => {
  test("fails alone at its deadline, after one more try", async () => {
    const { bodies, sendAll } = await setUp((response, { id }) => id !== 1 && answer(response), {
      timeoutSeconds: 1,
    });
    expect(await sendAll(3)).toEqual(["complete", "timeout", "complete"]);
    expect(bodies.filter(({ id }) => id === 1)).toHaveLength(2);
  });

  test("holds up no other, even as the first, and is dropped by a cancel", async () => {
    const cancel = new AbortController();
    let hung: ServerResponse;
    const { model, send } = await setUp(
      (response, { id }) => {
        if (id === 0) hung = response;
        else answer(response);
      },
      { signal: cancel.signal, price: PRICE },
    );
    const first = send(0);
    expect(resultOf(await send(1))).toBe("complete");
    cancel.abort();
    expect([await first, model.spending.usage.cost]).toEqual([undefined, 30]);
    await vi.waitUntil(() => hung.destroyed, 10_000);
  });
});

const nested = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
describe.each([
  ["of 10 MB", () => JSON.stringify(completion("x".repeat(10e6)))],
  ["of 2 million characters", () => JSON.stringify(completion("x".repeat(2e6)))],
  ["of brackets", () => JSON.stringify(completion(`It is 5" long: {"answer": ${nested}}`))],
  ["with a deep field", () => JSON.stringify(completion()).replace(/}$/, `,"more":${nested}}`)],
])("a reply %s", (_name, bodyOf) => {
  const oversized = { text: "", ending: "oversized", usage: expect.objectContaining({ calls: 1 }) };

  test("is paid for once, and kept without its content", async () => {
    const respond = (response) =>
      response.setHeader("content-type", "application/json").end(bodyOf());
    const { send, model } = await setUp(respond, { price: PRICE, isPlain: true });
    expect(await send(0)).toEqual({ reply: oversized });
    expect(model.spending.usage.cost).toBeGreaterThanOrEqual(10);
  });

  test("is as harmless in a batch's results", () => {
    const line = { custom_id: "a", response: { status_code: 200, body: JSON.parse(bodyOf()) } };
    expect(readResultLine(line)).toEqual({ id: "a", reply: oversized, response: null });
  });
});

test("a deeply nested error in a batch's results fails only its line", () => {
  const line = JSON.parse(`{"custom_id": "a", "error": {"code": ${nested}}}`);
  expect(readResultLine(line)).toMatchObject({ id: "a", refusal: { status: 400 } });
});

describe.each([
  [403, { error: { message: "Your input was flagged." } }],
  [403, "<html>Blocked: insufficient_quota</html>"],
  [200, "<!doctype html><p>Are you human?"],
])("HTTP %i with %j", (status, body) => {
  test("for one file fails that file, even the first", async () => {
    const { model, sendAll } = await setUp((response, { id }) =>
      id ? answer(response) : answer(response, body, status),
    );
    expect([await sendAll(3), model.sender.stopped]).toEqual([
      ["upstream_failed", "complete", "complete"],
      undefined,
    ]);
  });

  test("for every file stops the run", async () => {
    const { model, bodies, sendAll } = await setUp((response) => answer(response, body, status), {
      concurrency: 1,
    });
    await sendAll(40);
    expect([bodies.length, model.sender.stopped?.message]).toEqual([
      20,
      expect.stringContaining("every file"),
    ]);
  });
});

test.each([
  ["a 402 that says when to come back", { error: { message: "In flight." } }, 402, 1],
  ["a reply that ended in an error", completion("Ye", USAGE, "error"), 200, 2],
  [
    "a reply that ran out of resources",
    completion("Ye", USAGE, "insufficient_system_resource"),
    200,
    2,
  ],
])("%s is asked again", async (_name, body, status, paidCalls) => {
  const { model, send } = await setUp((response, _body, at) =>
    at ? answer(response) : answer(response, body, status, { "retry-after": "0" }),
  );
  expect([await send(0), model.spending.usage.calls]).toMatchObject([
    { reply: { text: "Yes." } },
    paidCalls,
  ]);
});

describe("keys", () => {
  test.each(["gpt-5", "groq:llama", "anthropic:claude", "gemini:gemini"])(
    "a base URL for %s gets its own key, and no provider's variable",
    async (name) => {
      const names =
        "OPENAI_API_KEY OPENAI_ORG_ID OPENAI_PROJECT_ID ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN GEMINI_API_KEY";
      for (const variable of names.split(" ")) vi.stubEnv(variable, "theirs");
      for (const maker of ["OPENAI", "ANTHROPIC"])
        vi.stubEnv(`${maker}_CUSTOM_HEADERS`, "X-Team: theirs");
      onTestFinished(() => void vi.unstubAllEnvs());
      const { server, send, model } = await setUp((response) => answer(response, {}, 401), {
        name,
      });
      await send(0, { contents: [{ parts: [{ text: "?" }] }] });
      expect(JSON.stringify(server.requests.map(({ headers }) => headers))).not.toContain("theirs");
      expect(JSON.stringify(posts(server.requests)[0]?.headers)).toContain(KEY);
      expect(model.sender.stopped?.message).toContain("Check ATTACHE_UPSTREAM_KEY");
    },
  );

  test.each([
    [{ model: "gpt-5" }, {}, "openai"],
    [{ model: "gpt-5" }, { OPENAI_BASE_URL: "https://proxy.example" }, "openai"],
    [{ model: "gpt-5", baseUrl: "https://api.openai.com/v1" }, {}, "openai"],
    [{ model: "gpt-5", baseUrl: "http://api.openai.com/v1" }, {}, undefined],
    [{ model: "gpt-5", baseUrl: "https://api.openai.com.example/v1" }, {}, undefined],
    [
      { model: "gpt-5", baseUrl: "https://proxy.example" },
      { OPENAI_BASE_URL: "https://other.example" },
      undefined,
    ],
    [{ model: "gpt-5", baseUrl: "https://team.openai.azure.com/openai/v1" }, {}, "azure"],
    [{ model: "azure:gpt-5", baseUrl: "https://proxy.example" }, {}, undefined],
    [{ model: "llama", baseUrl: "https://api.groq.com/openai/v1" }, {}, "groq"],
    [{ model: "groq:llama", baseUrl: "https://proxy.example" }, {}, undefined],
    [{ model: "ollama:qwen3" }, { ATTACHE_UPSTREAM_KEY: "own" }, undefined],
  ])("%j with %j takes the key of %s", (choice, more, key) => {
    const keys = { OPENAI_API_KEY: "openai", AZURE_OPENAI_API_KEY: "azure", GROQ_API_KEY: "groq" };
    expect(chooseEndpoint(choice, { ...keys, ...more }).key).toBe(key);
  });

  test.each([400, 200])("an error with status %i does not repeat the key", async (status) => {
    const { send } = await setUp((response) =>
      answer(response, { error: { code: 400, message: `No ${KEY}` } }, status),
    );
    expect(JSON.stringify(await send(0))).toContain(`No ${"*".repeat(KEY.length)}`);
  });

  test("a download that is redirected to another server goes without the key", async () => {
    const other = await startLoopbackServer((_request, response) => answer(response, { data: [] }));
    const own = await startLoopbackServer((_request, response) =>
      answer(response, {}, 302, { location: other.origin }),
    );
    const model = await openModel({
      endpoint: chooseEndpoint({ model: "anthropic:claude", baseUrl: own.origin, apiKey: KEY }, {}),
    });
    onTestFinished(() => Promise.all([model.close(), own.close(), other.close()]));
    await (await model.batches()).stage("", "");
    expect([own, other].map(({ requests }) => requests[0]?.headers["x-api-key"])).toEqual([
      KEY,
      undefined,
    ]);
    expect(other.requests).toHaveLength(1);
  });
});

describe("llama.cpp", () => {
  /** Its calls share 2,048 tokens, and all fail when they overflow them. */
  async function askLlama(total_slots: number, tokens: number) {
    const running = new Set<ServerResponse>();
    let most = 0;
    async function respond(response: ServerResponse) {
      most = Math.max(most, running.add(response).size);
      if (running.size * tokens > 2048) {
        for (const each of running)
          answer(each, { error: { message: "Context size has been exceeded." } }, 500);
        running.clear();
      }
      await sleep(50);
      if (running.delete(response)) answer(response);
    }
    const tells = { "/props": { total_slots, default_generation_settings: { n_ctx: 2048 } } };
    const { sendAll, bodies } = await setUp(respond, { tells });
    expect(await sendAll(8, undefined, tokens)).toEqual(Array(8).fill("complete"));
    return { most, calls: bodies.length };
  }

  test("gets long calls in turn, and short ones together", async () => {
    expect(await askLlama(4, 1100)).toEqual({ most: 1, calls: 8 });
    expect((await askLlama(4, 100)).most).toBeGreaterThan(1);
  });

  test("with other slots, is found out at its first overflow", async () => {
    expect((await askLlama(2, 1100)).calls).toBeLessThanOrEqual(10);
  });
});

describe("Ollama", () => {
  const tells = { "/api/ps": { models: [{ name: "model:latest", context_length: 4096 }] } };

  test("is asked our questions without thinking, unless told to, and within its real window", async () => {
    const { model, bodies, send } = await setUp((response) => answer(response), {
      tells,
      contextWindow: 32_768,
    });
    await send(0);
    await send(1, { reasoning_effort: "high", temperature: 1 });
    expect(bodies).toEqual([
      { id: 0, max_tokens: 20, reasoning_effort: "none", temperature: 0 },
      { id: 1, reasoning_effort: "high", temperature: 1 },
    ]);
    expect([model.window, model.warnings[0]?.code]).toEqual([4096, "context_window_lowered"]);
  });

  test("is asked again with thinking, if it cannot do without", async () => {
    const error = { message: 'think value "none" is not supported for this model' };
    const { bodies, send } = await setUp(
      (response, body) =>
        body.reasoning_effort ? answer(response, { error }, 400) : answer(response),
      { tells },
    );
    expect([resultOf(await send(0)), bodies[1]]).toEqual([
      "complete",
      { id: 0, max_tokens: 20, temperature: 0 },
    ]);
  });

  test("gets a plain request's limit as max_tokens, and no request that it would cut", async () => {
    const { bodies, send } = await setUp((response) => answer(response), { tells, isPlain: true });
    await send(0, { max_completion_tokens: 20 });
    expect([resultOf(await send(1, {}, 5000)), bodies]).toEqual([
      "too long",
      [{ id: 0, max_tokens: 20 }],
    ]);
  });
});

test("a prompt that Ollama is seen to have cut is too long", async () => {
  const tells = { "/api/ps": { models: [{ name: "model", context_length: 4096 }] } };
  const cut = completion("Yes.", { ...USAGE, prompt_tokens: 2050 });
  const { send } = await setUp((response) => answer(response, cut), { tells, isPlain: true });
  expect([await send(0, {}, 2100), await send(1, {}, 3900)].map(resultOf)).toEqual([
    "complete",
    "too long",
  ]);
});

test.each([
  ["gpt-5", 1],
  ["an-alias", 2],
])(
  "a proxy gets max_completion_tokens for the reasoning model %s, in call %i",
  async (name, calls) => {
    const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    const { bodies, send } = await setUp(
      (response, body) =>
        body.max_tokens ? answer(response, { error: { message } }, 400) : answer(response),
      { name },
    );
    expect([resultOf(await send(0)), bodies.length]).toEqual(["complete", calls]);
    expect(bodies.at(-1)).toEqual({ id: 0, max_completion_tokens: 20 });
  },
);

test("an Azure deployment is called without /v1, and with its own header", async () => {
  const path = "/openai/deployments/mine?api-version=2024-10-21";
  const { server, send } = await setUp((response) => answer(response), { path });
  await send(0);
  expect(posts(server.requests)).toMatchObject([
    {
      url: "/openai/deployments/mine/chat/completions?api-version=2024-10-21",
      headers: { "api-key": KEY },
    },
  ]);
});

test("an older Claude that takes no output format is asked without", async () => {
  const error = { message: "'claude-3-haiku' does not support output format." };
  const { model } = await setUp((response, { format }) =>
    format ? answer(response, { error }, 400) : answer(response),
  );
  let format = true;
  const call = {
    ...model.plainCall("a", {}, 1),
    body: () => Buffer.from(JSON.stringify({ format })),
    hasFormat: () => format,
    dropFormat() {
      format = false;
    },
  };
  expect(resultOf(await model.sender.send(call, async () => {}))).toBe("complete");
});

test("a failed batch of Gemini's says why", async () => {
  const batch = {
    name: "batches/a",
    metadata: { state: "BATCH_STATE_FAILED" },
    error: { message: "Line 3 is bad." },
  };
  const { model } = await setUp(() => {}, {
    name: "gemini:gemini",
    tells: { "/v1beta/batches/a": batch },
  });
  expect(await (await model.batches()).check("batches/a")).toMatchObject({
    refusal: { message: "Line 3 is bad." },
  });
});
