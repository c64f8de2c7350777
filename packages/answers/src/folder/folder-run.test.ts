import { AttacheError } from "@attache/protocol";
import { describe, expect, test } from "vitest";
import { contract, FILES, QUESTIONS, setUp as setUpRun } from "../../../../testing/folder-run.ts";

const MODELS = {
  openai: { model: "openai:gpt-5" },
  responses: { model: "gpt-5", target: "openai-responses" },
  anthropic: { model: "anthropic:claude-sonnet-4-5" },
  gemini: { model: "gemini:gemini-2.5-flash" },
} as const;
const EXPECTED = ["30 days", "Irish", "60 days", "Irish"];

/** With a call for each question, so that each can meet a fault of its own. */
async function setUp(...given) {
  const { ask, open, model } = await setUpRun(...given);
  const singly = (changes) => ({
    ...changes,
    inquiry: { questionsPerCall: 1, ...changes?.inquiry },
  });
  return {
    model,
    ask: (changes) => ask(singly(changes)),
    open: (changes) => open(singly(changes)),
  };
}

const labelOf = ({ file, questions }) =>
  `${file} ${QUESTIONS.findIndex(({ question }) => question === questions[0])}`;

describe.each(Object.entries(MODELS))("%s", (name, choice) => {
  test.each(["direct", "batch"] as const)(
    "answers %s, and pays only for what is new",
    async (via) => {
      const { ask, model } = await setUp({}, choice);
      const first = await ask({ via, inquiry: { questions: QUESTIONS.slice(0, 1) } });
      expect(first.answers[0]).toEqual({
        custom_id: "f00001q0001",
        file: "a.pdf",
        question: QUESTIONS[0].question,
        model: expect.stringMatching(/^(?:gpt|claude|gemini)-/),
        status: "verified",
        answer: "30 days",
        quote: "The notice period is 30 days.",
        location: { page: 2 },
        spans: [{ section: 1, start: 0, end: expect.any(Number) }],
        evidence: [expect.objectContaining({ text: "The notice period is 30 days." })],
        usage: {
          calls: 1,
          input_tokens: 100,
          cached_tokens: 40,
          cache_write_tokens: 0,
          output_tokens: 10,
          cost: expect.any(Number),
        },
      });
      expect(first.calls.map(({ isInBatch }) => isInBatch)).toEqual([
        via === "batch",
        via === "batch",
      ]);
      expect(JSON.stringify(first.calls[0]?.body)).toContain(
        '"required":["quotes","formula","answer"]',
      );
      expect(JSON.stringify(model.requests.at(-1)?.headers)).toContain("secret");

      const more = await ask({ via, files: [contract("0.pdf", 5), ...FILES] });
      expect(more.values).toEqual(["5 days", "Irish", ...EXPECTED]);
      expect(more.calls.map(labelOf).sort()).toEqual(["0.pdf 0", "0.pdf 1", "a.pdf 1", "b.pdf 1"]);
      expect((await ask({ via: via === "batch" ? "direct" : "batch" })).calls).toEqual([]);
    },
  );

  test("waits as long as a 429 says, and stops at once for a wrong key", async () => {
    const times: number[] = [];
    const error = { message: "Slow down.", details: [{ retryDelay: "0.2s" }] };
    const headers = name === "gemini" ? undefined : { "retry-after-ms": "200" };
    const { ask, model } = await setUp(
      {
        respond: () => (times.push(Date.now()) === 1 ? { status: 429, error, headers } : undefined),
      },
      choice,
    );
    expect((await ask()).values).toEqual(EXPECTED);
    expect(Number(times[1]) - Number(times[0])).toBeGreaterThanOrEqual(195);

    model.options.respond = () => ({ status: 401, error: { message: "Incorrect key secret" } });
    const { run, calls, values } = await ask({
      files: [contract("c.pdf", 1), contract("d.pdf", 2), ...FILES],
    });
    expect(calls).toHaveLength(1);
    expect(run.stopped?.message).toMatch(
      /^The provider refused the key \(HTTP 401\). Check apiKey.$/,
    );
    expect(values).toEqual([...Array(4).fill("not_asked"), ...EXPECTED]);
  });

  test("sends again only what expired or may pass, and repairs in a later batch", async () => {
    const seen = new Set<string>();
    const { ask, model } = await setUp(
      {
        planBatch: ({ id }) => (id === "batch1" ? { runs: 4 } : undefined),
        respond(call) {
          const label = labelOf(call);
          if (seen.has(label)) return undefined;
          seen.add(label);
          if (label === "a.pdf 1") return { text: "Irish, I think." };
          if (label === "b.pdf 0")
            return { status: 500, error: { type: "api_error", code: 13, message: "Oops." } };
          if (label === "b.pdf 1")
            return {
              status: 400,
              error: { type: "invalid_request_error", code: 3, message: "No." },
            };
          return undefined;
        },
      },
      choice,
    );
    const { values } = await ask({ via: "batch", files: [...FILES, contract("c.pdf", 9)] });
    expect(values).toEqual(["30 days", "Irish", "60 days", "upstream_failed", "9 days", "Irish"]);
    const again = model.batches
      .slice(1)
      .flatMap(({ records }) => records.map(({ call }) => labelOf(call)));
    // One is repaired, one failed by chance, and the last two of the first batch expired.
    expect(again.sort()).toEqual(["a.pdf 1", "b.pdf 0", "b.pdf 1", "c.pdf 1"]);
  });

  test("finds a batch whose creation was answered with an error", async () => {
    const { ask, model } = await setUp(
      { planBatch: (_batch, response) => void response.status(502).json({}) },
      choice,
    );
    expect((await ask({ via: "batch" })).values).toEqual(EXPECTED);
    expect(model.batches).toHaveLength(1);
  });
});

test("another program's batch of the same size is not taken for a lost one", async () => {
  const { ask, model } = await setUp({}, MODELS.anthropic);
  model.options.planBatch = (batch, response) => {
    const records = batch.records.map(({ call }, at) => ({ id: `theirs-${at}`, call }));
    model.batches.unshift({ ...batch, id: "theirs", records });
    return void response.status(500).json({});
  };
  expect((await ask({ via: "batch" })).values).toEqual(EXPECTED);
  expect(model.batches.map(({ id, polls }) => [id, polls > 0])).toEqual([
    ["theirs", true],
    ["batch1", true],
  ]);
});

test("sends in turns under a cap on queued tokens, given or learnt", async () => {
  const error = {
    code: "token_limit_exceeded",
    message: "Enqueued token limit reached. Limit: 1,000 enqueued tokens.",
  };
  const { ask, model } = await setUp();
  model.options.planBatch = () => {
    const open = model.batches.filter(({ results }) => !results).flatMap(({ records }) => records);
    return open.length > 2 ? { error } : undefined;
  };
  expect((await ask({ via: "batch" })).values).toEqual(EXPECTED);
  expect(model.calls).toHaveLength(4);
  model.batches.length = 0;
  await ask({
    via: "batch",
    maxQueuedTokens: 1000,
    files: [contract("c.pdf", 1), contract("d.pdf", 2)],
  });
  expect(model.batches.map(({ plan }) => plan.error)).not.toContain(error);
  expect(model.calls).toHaveLength(8);
});

test.each(["direct", "batch"] as const)(
  "stops before a limit on cost, %s, and goes on later",
  async (via) => {
    const { ask, open } = await setUp();
    const price = { input_mtok: 0, output_mtok: 100_000 };
    const changes = { via, price, inquiry: { maxTokens: 15 } };
    const { first } = await (await open(changes)).estimate();
    expect(first).toMatchObject({ requests: 4, cost: { most: 6 } });
    const capped = await ask({ ...changes, maxCost: 3.2 });
    expect([capped.calls.length, capped.run.spending.usage.cost, capped.run.stopped?.code]).toEqual(
      [2, 2, "cost_limit"],
    );
    expect(await (await open(changes)).estimate()).toMatchObject({
      first: { requests: 2 },
      answered: 2,
    });
    const rest = await ask(changes);
    expect([rest.values, rest.calls.length]).toEqual([EXPECTED, 2]);
  },
);

test("a file's first question is answered before the others go, and files go in turn", async () => {
  const events: string[] = [];
  const { ask } = await setUp({
    async respond(call) {
      events.push(labelOf(call));
      await new Promise((resolve) => setTimeout(resolve, 10));
      return void events.push(`/${labelOf(call)}`);
    },
  });
  await ask({ files: [contract("0.pdf", 5), ...FILES] });
  for (const file of ["a.pdf", "b.pdf"])
    expect(events.indexOf(`/${file} 0`)).toBeLessThan(events.indexOf(`${file} 1`));
  const { calls } = await ask({
    concurrency: 1,
    files: [contract("c.pdf", 1), contract("d.pdf", 2)],
  });
  expect(calls.map(labelOf)).toEqual(["c.pdf 0", "c.pdf 1", "d.pdf 0", "d.pdf 1"]);
});

test("concurrency settles near what the server takes", async () => {
  let [running, refused] = [0, 0];
  const { ask } = await setUp({
    async respond() {
      if (running >= 3 && ++refused) return { status: 503, error: { message: "Busy." } };
      running++;
      await new Promise((resolve) => setTimeout(resolve, 5));
      return void running--;
    },
  });
  const { answers } = await ask({
    files: Array.from({ length: 60 }, (_, at) => contract(`${at}.pdf`, at)),
  });
  expect(answers.filter(({ status }) => status === "verified")).toHaveLength(120);
  expect(refused).toBeLessThan(60);
});

test("a faulty reply gets one repair where that can help, and is not paid for again", async () => {
  const replies = {
    "a.pdf 0": { text: '{"q1": {"quotes": ["The', ending: "cut_off" },
    "a.pdf 1": { text: "I cannot.", ending: "refused" },
    "b.pdf 0": { text: "Sixty days." },
  } as const;
  const { ask, model } = await setUp({
    respond: (call) =>
      replies[labelOf(call) as keyof typeof replies] ?? {
        claims: [{ quotes: ["The law is French."], answer: "French" }],
      },
  });
  const first = await ask();
  expect(first.values).toEqual(["reply_cut_off", "reply_refused", "reply_invalid", "French"]);
  expect(first.answers.map(({ usage }) => usage.calls)).toEqual([2, 1, 2, 1]);
  expect(first.answers[3]).toMatchObject({ status: "unverified", location: null });
  model.options.respond = undefined;
  expect((await ask()).calls).toEqual([]);
  expect((await ask({ inquiry: { maxTokens: 9000 } })).calls.map(labelOf)).toEqual(["a.pdf 0"]);
  const retried = await ask({ retryFailed: true });
  expect([retried.values, retried.calls.length]).toEqual([
    ["30 days", "Irish", "60 days", "French"],
    2,
  ]);
});

test("an empty account stops the run, and a server without structured output is asked without", async () => {
  const { ask, model } = await setUp({
    respond: () => ({ status: 429, error: { code: "insufficient_quota", message: "Pay." } }),
  });
  const broke = await ask();
  expect([broke.calls.length, broke.run.stopped?.message]).toEqual([
    1,
    expect.stringContaining("no credit"),
  ]);
  model.options.respond = ({ body }) =>
    body.response_format && {
      status: 400,
      error: { message: "This response_format type is unavailable now" },
    };
  expect((await ask()).values).toEqual(EXPECTED);
});

test("a stop leaves an open batch for the next run", async () => {
  const { ask, open, model } = await setUp();
  const run = await open({ via: "batch" });
  model.options.planBatch = () => void run.stop(new AttacheError("cancelled", "Stop."));
  for await (const { error } of run.answers()) expect(error?.message).toBe("Not asked. Stop.");
  model.options.planBatch = undefined;
  expect([(await ask({ via: "batch" })).values, model.batches.length]).toEqual([EXPECTED, 1]);
});

test.each(["openai:gpt-5.6", "openai:gpt-5"])(
  "%s pays for no cache write that was not marked",
  async (name) => {
    const { calls } = await (await setUp({}, { model: name })).ask();
    expect(calls[0]?.body.prompt_cache_options?.mode).toBe(
      name.endsWith("6") ? "explicit" : undefined,
    );
  },
);
