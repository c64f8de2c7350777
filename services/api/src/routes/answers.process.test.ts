import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { read, utils } from "xlsx";
import {
  ApiCaller,
  inlineFile,
  linesAbout,
  PATIENCE,
  serverForTest,
} from "../../../../testing/api-caller.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import {
  contract,
  contracts,
  questionForm as form,
  gate,
  runToEnd as run,
  submitQuestions as submit,
} from "../../../../testing/question-batches.ts";
import { hasRedis, type RedisServer, startRedis } from "../../../../testing/redis-server.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

async function startModel(options) {
  const model = await startStandInModel(options);
  onTestFinished(model.close);
  return model;
}

async function isIdle(api) {
  return (await api.get("/metrics")).text.includes('attache_queue_running{lane="ask"} 0');
}

let redis: RedisServer | undefined;
beforeAll(async () => {
  redis = hasRedis ? await startRedis() : undefined;
});
afterAll(() => redis?.close());

describe.each(["embedded", "redis"])("on the %s runner", (runner) => {
  const onRunner = test.skipIf(runner === "redis" && !hasRedis);
  let prefixes = 0;
  async function start(options, settings = {}) {
    const model = await startModel(options);
    const queue = { ATTACHE_REDIS_URL: redis?.url, ATTACHE_REDIS_PREFIX: `p${prefixes++}` };
    const environment = { ATTACHE_UPSTREAM_URL: model.url, ...(runner === "redis" && queue) };
    return { model, environment, ...(await serverForTest({ ...environment, ...settings })) };
  }

  onRunner("files and questions become a table of checked answers, paid for once", async () => {
    const { api, model, url, logs } = await start();
    const id = await submit(
      api,
      {
        "deals/a.pdf": await pdfOf(["Cover", "The notice period is 30 days."]),
        "room.zip": zipOf({ "x/b.txt": contract(60), "blank.txt": " " }),
      },
      { name: "Deals", system: "" },
    );
    expect(await api.waitFor(id)).toMatchObject({
      name: "Deals",
      warnings: [],
      asked: { model: "stand-in", files: 3, questions: 2, reading: { succeeded: 2, failed: 1 } },
      requests: { total: 6, succeeded: 4 },
    });
    const { files } = (await api.get(`/v1/batches/${id}/questions`)).body;
    expect(files.toSorted()).toEqual(["deals/a.pdf", "room.zip/blank.txt", "room.zip/x/b.txt"]);
    expect((await api.get(`/v1/batches/${id}/estimate`)).body).toMatchObject({
      requests: 2,
      cells: 4,
      cost: null,
    });
    expect(model.calls).toEqual([]);

    const { answers, lines } = await run(api, id);
    expect(answers).toMatchObject({ status: "completed", pending: 0, succeeded: 4, failed: 2 });
    expect(answers.usage).toMatchObject({ calls: 2, input_tokens: 200 });
    const told = lines.map(({ file, status, answer, error }) =>
      [file, status, answer ?? error?.code].join(" ").trim(),
    );
    expect(told.toSorted()).toEqual([
      "deals/a.pdf not_found",
      "deals/a.pdf verified 30 days",
      "room.zip/blank.txt failed no_text",
      "room.zip/blank.txt failed no_text",
      "room.zip/x/b.txt verified 60 days",
      "room.zip/x/b.txt verified Irish",
    ]);
    const [{ location, spans }] = lines;
    const { sections } = (await api.get(`/v1/batches/${id}/files/0`)).body;
    expect(location).toMatchObject({ page: 2, boxes: [{ page: 2 }] });
    expect(sections[spans[0].section].markdown.slice(spans[0].start, spans[0].end)).toBe(
      "The notice period is 30 days",
    );
    const feed = (await api.get(`/v1/batches/${id}/answers/feed`)).body;
    expect(feed.data).toHaveLength(6);
    expect(
      (await api.get(`/v1/batches/${id}/answers/feed?after=${feed.cursor}`)).body.data,
    ).toEqual([]);
    const table = await fetch(`${url}/v1/batches/${id}/answers?format=xlsx`);
    const grid = utils.sheet_to_json(read(await table.arrayBuffer()).Sheets.Answers, { header: 1 });
    expect(grid[1].slice(0, 2)).toEqual(["deals/a.pdf", "30 days"]);
    expect((await api.get(`/v1/batches/${id}/answers?format=csv`)).text).toContain("60 days");

    expect((await run(api, id)).lines).toEqual(lines);
    expect(model.calls).toHaveLength(2);
    expect((await api.get(`/v1/batches/${id}/estimate`)).body.requests).toBe(0);
    expect(logs.join()).not.toMatch(/notice period|Irish/);
  });

  onRunner("a cancel drops the open calls, and a later run asks only the rest", async () => {
    const { held, release } = gate();
    const { api, model } = await start({
      respond: ({ file }) => (file === "0.txt" ? undefined : held),
    });
    const id = await submit(api, contracts(20));
    await api.post(`/v1/batches/${id}/run`);
    await api.waitFor(id, ({ answers }) => answers.succeeded > 0);
    const table = (await api.get(`/v1/batches/${id}/answers?format=csv`)).text;
    expect(table.match(/Not asked\. The run is under way/g)).toHaveLength(38);
    expect((await api.get(`/v1/batches/${id}/answers`)).body).toHaveLength(2);
    const { answers: cancelled } = (await api.post(`/v1/batches/${id}/cancel`)).body;
    expect(cancelled).toMatchObject({
      status: "cancelled",
      succeeded: 2,
      failed: 38,
      not_asked: 38,
    });
    const { body } = await api.get(`/v1/batches/${id}/answers`);
    expect(body.at(-1).error.code).toBe("not_asked");
    await vi.waitUntil(() => isIdle(api), PATIENCE);
    const sent = model.calls.length;
    release();
    const { answers, lines } = await run(api, id);
    expect(answers).toMatchObject({ status: "completed", succeeded: 40, not_asked: 0 });
    expect(lines.filter(({ status }) => status === "verified")).toHaveLength(40);
    expect(model.calls).toHaveLength(sent + 19);
  });

  onRunner("a server that is stopped sends no more, waits, and repeats nothing", async () => {
    const { held, release } = gate();
    const model = await startModel({
      respond: ({ file }) => (file === "0.txt" ? undefined : held),
    });
    const queue = { ATTACHE_REDIS_URL: redis?.url, ATTACHE_REDIS_PREFIX: "restart" };
    const folder = await mkdtemp(join(tmpdir(), "attache-run-"));
    onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
    const settings = {
      ATTACHE_UPSTREAM_URL: model.url,
      ATTACHE_DATA_DIR: folder,
      ATTACHE_DRAIN_TIMEOUT: "60",
      ...(runner === "redis" && queue),
    };
    const first = await startTestServer(settings);
    const id = await submit(new ApiCaller(first.url), contracts(40));
    await new ApiCaller(first.url).post(`/v1/batches/${id}/run`);
    await vi.waitUntil(() => model.calls.length > 1, PATIENCE);
    const closed = first.close();
    await vi.waitUntil(() => first.logs.join().includes("run paused"), PATIENCE);
    release();
    await closed;
    expect(model.calls.length).toBeLessThan(20);
    const { api } = await serverForTest(settings);
    const { answers } = await api.waitFor(id, (batch) => batch.answers.status === "completed");
    expect(answers).toMatchObject({ succeeded: 80, failed: 0, usage: { calls: 40 } });
    expect(model.calls).toHaveLength(40);
  });

  onRunner("deleting a batch drops its calls", async () => {
    const { api, model } = await start({ respond: () => new Promise(() => {}) });
    const id = await submit(api, contracts(3));
    await api.post(`/v1/batches/${id}/run`);
    await vi.waitUntil(() => model.calls.length > 0, PATIENCE);
    await api.send("DELETE", `/v1/batches/${id}`);
    await vi.waitUntil(() => isIdle(api), PATIENCE);
    expect(model.calls).toHaveLength(1);
  });
});

async function start(options, settings = {}) {
  const model = await startModel(options);
  return { model, ...(await serverForTest({ ATTACHE_UPSTREAM_URL: model.url, ...settings })) };
}

test("a wrong key stops the run after one call, and names the setting", async () => {
  const { api, model } = await start({ respond: () => ({ status: 401, error: {} }) });
  const { answers } = await run(api, await submit(api, contracts(5)));
  expect(answers).toMatchObject({ status: "stopped", failed: 10 });
  expect(answers.error.message).toContain("ATTACHE_UPSTREAM_KEY");
  expect(model.calls).toHaveLength(1);
  expect((await api.get("/metrics")).text).toContain(
    'attache_model_call_seconds_count{result="failed"} 1',
  );
});

test("a long file is fitted to the upstream's window, under the model's own name", async () => {
  const { api, model } = await start({ models: ["mistral:7b"], window: 2048 });
  const filler = Array.from({ length: 300 }, (_, at) => `Clause ${at} has words on other things.`);
  const long = [...filler, contract(45), ...filler].join("\n\n");
  const { lines } = await run(api, await submit(api, { "a.txt": long }, { model: "mistral:7b" }));
  expect(lines.map(({ answer }) => answer)).toEqual(["45 days", "Irish"]);
  expect(new Set(model.calls.map(({ body }) => body.model))).toEqual(new Set(["mistral:7b"]));
  expect(model.calls[0].text.length).toBeLessThan(long.length / 3);
  expect((await api.get("/v1/upstream")).body).toEqual({
    configured: true,
    models: ["mistral:7b"],
  });
});

test("plain requests are sent as they are, and one for another target is not", async () => {
  const { api, model } = await start({ respond: () => ({ text: "A greeting." }) });
  const requests = linesAbout([inlineFile("a.txt", "Hello"), inlineFile("b.txt", " ")]);
  const [other] = linesAbout([inlineFile("a.txt", "Hello")], { target: "gemini" });
  requests[0].body.stream = true;
  const { batch } = await api.runBatch({ requests: [...requests, { ...other, custom_id: "g" }] });
  const { lines } = await run(api, batch.id);
  expect(lines).toMatchObject([
    { custom_id: "r0", status: "answered", answer: "A greeting.", response: { choices: [{}] } },
    { custom_id: "r1", status: "failed", error: { code: "no_text" } },
    { custom_id: "g", status: "failed", error: { param: "target" } },
  ]);
  await run(api, batch.id);
  expect(model.calls.map(({ text, body }) => [text, body.stream])).toEqual([["Hello", undefined]]);
});

test("another tenant can neither run a batch nor read its answers", async () => {
  const { url } = await start({}, { ATTACHE_API_KEYS: "key-of-the-owner,key-of-another" });
  const id = await submit(
    new ApiCaller(url, "key-of-the-owner"),
    { "a.pdf": await pdfOf(["Text"]) },
    { keep_files: true },
  );
  const other = new ApiCaller(url, "key-of-another");
  const paths = [
    "estimate",
    "questions",
    "answers",
    "answers/feed",
    "files/0",
    "files/0/original",
    "files/0/pages/1",
    "answers/f00001q0001/calls",
    "export/asked.json",
  ];
  const answers = await Promise.all([
    other.post(`/v1/batches/${id}/run`),
    other.send("PATCH", `/v1/batches/${id}/answers/f00001q0001`, { note: "Mine" }),
    other.post("/v1/batches", form({}, { from: id })),
    ...paths.map((path) => other.get(`/v1/batches/${id}/${path}`)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(404));
});

test("without an upstream the form ends in batch files, and a run says what to set", async () => {
  const { api } = await serverForTest();
  const id = await submit(api, contracts(2), { model: "anthropic:claude-sonnet-4-5" });
  await api.waitFor(id);
  const { files } = (await api.get(`/v1/batches/${id}/export`)).body;
  expect(files).toMatchObject([{ target: "anthropic", model: "claude-sonnet-4-5", requests: 4 }]);
  const refused = await api.post(`/v1/batches/${id}/run`);
  expect([refused.status, refused.body.error.message]).toEqual([
    503,
    expect.stringContaining("ATTACHE_UPSTREAM_URL"),
  ]);
});

test.each([
  ["questions", contracts(1), { questions: " \n" }],
  ["questions", contracts(1), { questions: "W\0h\0y\0" }],
  ["model", contracts(1), { model: "" }],
  ["schema", contracts(1), { schema: "{" }],
  ["base_url", contracts(1), { base_url: "http://127.0.0.1:1/v1" }],
  ["files", {}, {}],
  ["file_settings", contracts(1), { file_settings: { "other.pdf": { password: "p" } } }],
  ["rows", contracts(1), { rows: "pages" }],
])("the form is refused for its %s", async (param, files, fields) => {
  const { api } = await serverForTest();
  const { status, body } = await api.post("/v1/batches", form(files, fields));
  expect([status, body.error.param]).toEqual([400, param]);
  expect((await api.get("/v1/batches")).body.data).toEqual([]);
});
