import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Answer, Document } from "@attache/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import type { ModelCall } from "../../../../testing/stand-in-model/model-call.ts";
import {
  type StandInOptions,
  startStandInModel,
} from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { chooseEndpoint } from "../providers/choose-endpoint.ts";
import type { SourceFile } from "./folder-pass.ts";
import { type FolderJob, FolderRun } from "./folder-run.ts";

const QUESTIONS = ["What is the notice period?", "Which is the governing law?"];
const MODELS = {
  openai: { model: "openai:gpt-5" },
  responses: { model: "gpt-5", target: "openai-responses" },
  anthropic: { model: "anthropic:claude-sonnet-4-5" },
  gemini: { model: "gemini:gemini-2.5-flash" },
} as const;
const tokensOf = (text: string) => Math.ceil(text.length / 4);

function fileOf(path: string, ...pages: string[]): SourceFile {
  const sections = pages.map((markdown, at) => ({
    kind: "page" as const,
    number: at + 1,
    markdown,
    tokens: tokensOf(markdown),
  }));
  const document: Document = { format: "pdf", sections, warnings: [] };
  return {
    path,
    read: async () => ({ document, sha256: Buffer.from(path).toString("hex").padEnd(64, "0") }),
  };
}

const contract = (path: string, days: number) =>
  fileOf(path, "The governing law is Irish.", `The notice period is ${days} days.`);
const FILES = [contract("a.pdf", 30), contract("b.pdf", 60)];
const EXPECTED = ["30 days", "Irish", "60 days", "Irish"];
const filler = (page: number) => `Clause ${page} has words on other things. `.repeat(40);
const longFile = (pages: Record<number, string>) =>
  fileOf(
    "long.pdf",
    ...Array.from({ length: 12 }, (_, at) => `${filler(at)}${pages[at + 1] ?? ""}`.trim()),
  );

type Changes = Partial<Omit<FolderJob, "inquiry">> & { inquiry?: Partial<FolderJob["inquiry"]> };

async function setUp(options: StandInOptions = {}, choice: { model: string } = MODELS.openai) {
  const model = await startStandInModel(options);
  const folder = mkdtempSync(join(tmpdir(), "attache-answers-"));
  onTestFinished(async () => {
    await model.close();
    rmSync(folder, { recursive: true });
  });
  const open = ({ inquiry, ...changes }: Changes = {}) =>
    FolderRun.open({
      inquiry: { questions: QUESTIONS, options: {}, ...inquiry },
      endpoint: chooseEndpoint({ ...choice, baseUrl: model.origin, apiKey: "secret" }, {}),
      files: FILES,
      tools: { count: (texts) => texts.map(tokensOf) },
      folder,
      retryMs: 1,
      ...changes,
    });
  async function ask(changes?: Changes) {
    const run = await open(changes);
    const before = model.calls.length;
    const answers: Answer[] = [];
    for await (const answer of run.answers()) answers.push(answer);
    const values = answers.map(({ answer, error }) => error?.code ?? answer);
    return { run, answers, values, calls: model.calls.slice(before) };
  }
  return { model, open, ask };
}

const labelOf = ({ file, question }: ModelCall) => `${file} ${QUESTIONS.indexOf(question)}`;

describe.each(Object.entries(MODELS))("%s", (name, choice) => {
  test.each(["direct", "batch"] as const)(
    "answers %s, and pays only for what is new",
    async (via) => {
      const { ask, model } = await setUp({}, choice);
      const first = await ask({ via, inquiry: { questions: QUESTIONS.slice(0, 1) } });
      expect(first.answers[0]).toEqual({
        custom_id: "f00001q0001",
        file: "a.pdf",
        question: QUESTIONS[0],
        status: "verified",
        answer: "30 days",
        quote: "The notice period is 30 days.",
        location: { page: 2 },
        spans: [{ section: 1, start: 0, end: 28 }],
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
      expect(JSON.stringify(first.calls[0]?.body)).toContain('"required":["quote","answer"]');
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
      files: [contract("c.pdf", 1), contract("d.pdf", 1), ...FILES],
    });
    expect(calls).toHaveLength(1);
    expect(run.stopped?.message).toMatch(
      /^The provider refused the key \(HTTP 401\). Check apiKey.$/,
    );
    expect(values).toEqual([...Array(4).fill("upstream_failed"), ...EXPECTED]);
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
    message: "Enqueued token limit reached. Limit: 450 enqueued tokens.",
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
    maxQueuedTokens: 450,
    files: [contract("c.pdf", 1), contract("d.pdf", 1)],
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
    files: [contract("c.pdf", 1), contract("d.pdf", 1)],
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
    "a.pdf 0": { text: '{"quote": "The', ending: "cut_off" },
    "a.pdf 1": { text: "I cannot.", ending: "refused" },
    "b.pdf 0": { text: "Sixty days." },
  } as const;
  const { ask, model } = await setUp({
    respond: (call) =>
      replies[labelOf(call) as keyof typeof replies] ?? {
        quote: "The law is French.",
        answer: "French",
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

describe("a file that does not fit", () => {
  const options = { max_input_tokens: 1200 };
  const askLong = async (
    pages: Record<number, string>,
    overflow?: "relevant" | "split",
    respond?: StandInOptions["respond"],
  ) => {
    const { ask } = await setUp({ respond });
    const inquiry = { questions: QUESTIONS.slice(0, 1), options: { ...options, overflow } };
    const { answers, calls } = await ask({ files: [longFile(pages)], inquiry });
    return { ...answers[0], calls: calls.length };
  };
  const hidden = { 8: "Either side may leave: a fortnight." };
  const understands = (call: ModelCall) =>
    call.text.includes("fortnight") ? { quote: hidden[8], answer: "a fortnight" } : undefined;

  test("takes one call when its relevant passages hold the answer", async () => {
    expect(await askLong({ 9: "The notice period is 9 days." })).toMatchObject({
      status: "verified",
      location: { page: 9 },
      calls: 1,
    });
  });

  test("is read in parts only when they do not", async () => {
    const decoy = { ...hidden, 2: "# Notice period" };
    const respond = (call: ModelCall) => understands(call) ?? { quote: null, answer: null };
    expect(await askLong(decoy, "relevant", respond)).toMatchObject({
      status: "not_found_in_excerpt",
      calls: 1,
    });
    const found = await askLong(decoy, undefined, respond);
    expect(found).toMatchObject({ status: "verified", location: { page: 8 } });
    expect(found.calls).toBeGreaterThan(4);
    expect(await askLong({})).toMatchObject({ status: "not_found" });
  });

  test("lists the answers of parts that differ", async () => {
    const says = (days: string) => `The notice period is ${days}.`;
    expect(
      await askLong({ 1: says("9 days"), 6: says("9 Days"), 12: says("7 days") }, "split"),
    ).toMatchObject({
      status: "conflict",
      answer: ["9 days", "7 days"],
      candidates: [{ location: { page: 1 } }, { location: { page: 12 } }],
    });
  });

  test("is fitted again when a server of unknown window refuses it", async () => {
    const { ask } = await setUp(
      {
        respond({ text }) {
          const error = {
            type: "exceed_context_size_error",
            n_prompt_tokens: tokensOf(text),
            n_ctx: 2000,
          };
          return tokensOf(text) > 1800 ? { status: 400, error } : undefined;
        },
      },
      { model: "qwen3" },
    );
    const changes = {
      files: [longFile({ 9: "The notice period is 9 days." })],
      inquiry: { questions: QUESTIONS.slice(0, 1) },
    };
    expect((await ask(changes)).values).toEqual(["9 days"]);
    expect((await ask(changes)).calls).toEqual([]);
  });
});
