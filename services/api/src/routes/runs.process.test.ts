import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ApiCaller, inlineFile, linesAbout, PATIENCE } from "../../../../testing/api-caller.ts";
import { bundled } from "../../../../testing/bundled.ts";
import { scannedPdfOf, scanOf } from "../../../../testing/documents/scan.ts";
import { startDeployment } from "../../../../testing/faults/deployment.ts";
import {
  contract,
  contracts,
  gate,
  runToEnd,
  submitQuestions,
} from "../../../../testing/question-batches.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const PRICED = { model: "gpt-5", max_tokens: "400" };
let [model, server, api] = [];

beforeAll(async () => {
  model = await startStandInModel();
  server = await startTestServer({ ATTACHE_UPSTREAM_URL: model.url });
  api = new ApiCaller(server.url);
});
afterAll(() => Promise.all([server.close(), model.close()]));
beforeEach(() => {
  model.calls.length = 0;
  model.options.respond = undefined;
});

const batchOf = async (id) => (await api.get(`/v1/batches/${id}`)).body;

test("max_cost holds from the body, stays with the batch, and is lifted by null", async () => {
  const id = await submitQuestions(api, contracts(30), PRICED);
  const { answers, lines } = await runToEnd(api, id, { max_cost: 0.008 });
  expect(answers).toMatchObject({ status: "stopped", pending: 0, error: { code: "cost_limit" } });
  expect(answers.cost).toBeGreaterThan(0);
  expect(answers.cost).toBeLessThanOrEqual(0.008);
  expect(answers.not_asked).toBe(60 - model.calls.length * 2);
  expect(lines.filter(({ error }) => error?.code === "not_asked")).toHaveLength(answers.not_asked);

  expect((await runToEnd(api, id)).answers).toEqual(answers);
  expect((await batchOf(id)).max_cost).toBe(0.008);
  expect((await batchOf(await submitQuestions(api, {}, { from: id }))).max_cost).toBe(0.008);
  const lifted = await runToEnd(api, id, { max_cost: null });
  expect(lifted.answers).toMatchObject({
    status: "completed",
    succeeded: 60,
    usage: { calls: 30 },
  });
  expect(await batchOf(id)).not.toHaveProperty("max_cost");
});

test("a limit that is sent to a run under way holds from its next call", async () => {
  const { held, release } = gate();
  model.options.respond = () => held;
  const id = await submitQuestions(api, contracts(30), PRICED);
  await api.post(`/v1/batches/${id}/run`);
  await vi.waitUntil(() => model.calls.length > 0, PATIENCE);
  expect((await api.post(`/v1/batches/${id}/run?max_cost=0.001`)).body.max_cost).toBe(0.001);
  release();
  const { answers } = await api.waitFor(id, (batch) => batch.answers.status !== "running");
  expect(answers).toMatchObject({ status: "stopped", succeeded: 2, error: { code: "cost_limit" } });
  expect(model.calls).toHaveLength(1);
});

test.each([
  ["POST", "/run?max_cost=1", undefined, "max_cost"],
  ["POST", "/run", { maxCost: 1 }, "maxCost"],
  ["POST", "/run?limit=1", undefined, "limit"],
  ["POST", "/cancel", { max_cost: 1 }, "max_cost"],
  ["POST", "/retry?name=Again", undefined, "name"],
  ["GET", "/estimate?max_cost=1", undefined, "max_cost"],
  ["GET", "/answers?fromat=csv", undefined, "fromat"],
  ["GET", "/results?state=failed", undefined, "state"],
  ["GET", "/export?max_size=1", undefined, "max_size"],
])(
  "%s %s with %j is refused, as the field would have no effect",
  async (method, path, body, param) => {
    const id = await submitQuestions(api, contracts(1));
    const answer = await api.send(method, `/v1/batches/${id}${path}`, body);
    expect([answer.status, answer.body.error.param]).toEqual([400, param]);
  },
);

test("a batch that is exported for another provider is run in the upstream's form", async () => {
  const id = await submitQuestions(api, contracts(1), { target: "gemini" });
  expect((await runToEnd(api, id)).lines[0]).toMatchObject({ status: "verified" });
  expect(model.calls[0].body).toHaveProperty("messages");
});

test("unusable replies are asked again by the next run, as its estimate says", async () => {
  model.options.respond = ({ file }) => (file === "1.txt" ? { text: "No JSON." } : undefined);
  const id = await submitQuestions(api, contracts(3));
  expect((await runToEnd(api, id)).answers).toMatchObject({
    succeeded: 4,
    failed: 2,
    not_asked: 0,
  });
  model.options.respond = undefined;
  model.calls.length = 0;
  expect((await api.get(`/v1/batches/${id}/estimate`)).body).toMatchObject({
    requests: 1,
    cells: 2,
  });
  expect((await runToEnd(api, id)).answers).toMatchObject({ succeeded: 6, failed: 0 });
  expect(model.calls).toHaveLength(1);
});

test("a plain request that hangs holds up no other, and one that is refused is asked again", async () => {
  const { held, release } = gate();
  model.options.respond = ({ file }) => {
    if (file === "5.txt") return held;
    return { text: "Fine.", ending: file === "9.txt" ? "refused" : undefined };
  };
  const files = Object.entries(contracts(60)).map(([name, text]) => inlineFile(name, text));
  const { id } = (await api.runBatch({ requests: linesAbout(files) })).batch;
  await api.post(`/v1/batches/${id}/run`);
  const { answers } = await api.waitFor(id, (batch) => batch.answers.pending === 1);
  expect(answers).toMatchObject({ succeeded: 58, failed: 1 });
  release();
  await api.waitFor(id, (batch) => batch.answers.status === "completed");
  model.options.respond = undefined;
  expect((await runToEnd(api, id)).answers).toMatchObject({ succeeded: 60, usage: { calls: 61 } });
});

test("when a worker has no place left, a run makes way in the middle of its one file", async () => {
  const [others, long] = [gate(), gate()];
  const gates = { "0.txt": others, "long.txt": long };
  model.options.respond = ({ file }) => gates[file]?.held;
  const questions = Array.from({ length: 60 }, (_, at) => `What does clause ${at} say?`);
  const ids = [
    await submitQuestions(api, { "long.txt": "Text" }, { questions, questions_per_call: "1" }),
  ];
  for (let run = 1; run < 16; run++) ids.push(await submitQuestions(api, contracts(1)));
  for (const id of ids) await api.post(`/v1/batches/${id}/run`);
  await vi.waitUntil(() => model.calls.length === 16, PATIENCE);
  const { id: short } = await api.waitFor(await submitQuestions(api, { "short.txt": contract(3) }));
  await api.post(`/v1/batches/${short}/run`);
  long.release();
  const { answers } = await api.waitFor(ids[0], (batch) => batch.answers.status !== "running");
  const files = model.calls.map(({ file }) => file);
  for (const id of ids) await api.send("DELETE", `/v1/batches/${id}`);
  others.release();
  expect(answers).toMatchObject({ status: "completed", succeeded: 60, usage: { calls: 60 } });
  expect(files.slice(0, files.lastIndexOf("long.txt"))).toContain("short.txt");
});

test("after a kill the counts are those of the table, and lost calls count at their worst", async () => {
  const { held, release } = gate();
  model.options.respond = ({ file }) => (file === "1.txt" ? held : undefined);
  const environment = { ATTACHE_UPSTREAM_URL: model.url };
  const deployment = await startDeployment({
    cli: bundled("cli.js"),
    runner: "embedded",
    environment,
  });
  onTestFinished(deployment.close);
  let own = new ApiCaller(deployment.api.url);
  const id = await submitQuestions(own, contracts(6), PRICED);
  await own.post(`/v1/batches/${id}/run?max_cost=1`);
  const before = (await own.waitFor(id, ({ answers }) => answers.succeeded === 10)).answers;
  await deployment.api.stop();
  await deployment.start();
  own = new ApiCaller(deployment.api.url);
  await vi.waitUntil(() => model.calls.length === 7, PATIENCE);
  const { answers: resumed } = await own.waitFor(id, ({ answers }) => answers.cost > before.cost);
  expect(resumed).toMatchObject({ succeeded: 10, pending: 2 });
  expect(resumed.cost - before.cost).toBeGreaterThan(400 * 10e-6);
  release();
  const { answers } = await own.waitFor(id, (batch) => batch.answers.status !== "running");
  expect(answers).toMatchObject({ succeeded: 12, failed: 0, usage: { calls: 6 } });
});

test("the files that a cancel left unread are read when the batch is run", async () => {
  const scan = await scannedPdfOf([await scanOf("The notice period is 30 days.", 100)]);
  const id = await submitQuestions(api, { "scan.pdf": scan, "blank.txt": " " });
  const cancelled = (await api.post(`/v1/batches/${id}/cancel`)).body;
  expect(cancelled).toMatchObject({ status: "cancelled", requests: { pending: 0, failed: 4 } });
  expect(cancelled.asked.reading.pending).toBeGreaterThan(0);
  expect((await api.get(`/v1/batches/${id}/results`)).body[0].error.code).toBe("cancelled");
  const { lines } = await runToEnd(api, id);
  expect(lines[0]).toMatchObject({ status: "verified", answer: "30 days" });
  expect(await batchOf(id)).toMatchObject({
    status: "completed",
    asked: { reading: { total: 2, pending: 0, succeeded: 1, failed: 1 } },
  });
  expect((await api.get(`/v1/batches/${id}/results`)).body[0].status).toBe("succeeded");
});
