import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { ApiCaller, inlineFile, linesAbout, PATIENCE } from "../../../../testing/api-caller.ts";
import {
  contracts,
  NOTICE,
  runToEnd,
  submitQuestions,
} from "../../../../testing/question-batches.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const KEY = "sk-operator-0123456789";
const NEVER = () => new Promise<undefined>(() => {});
/** gpt-5's price for the 4,096 tokens of a reply that runs to the usual limit. */
const LONGEST_REPLY_COST = 0.04096;

const model = await startStandInModel();
const server = await startTestServer({
  ATTACHE_UPSTREAM_URL: model.url,
  ATTACHE_UPSTREAM_KEY: KEY,
  ATTACHE_MODEL_TIMEOUT: "2",
});
const api = new ApiCaller(server.url);
afterAll(() => Promise.all([server.close(), model.close()]));
beforeEach(() => {
  model.calls.length = 0;
  Object.assign(model.options, { respond: undefined, spoil: undefined });
});

test.each(["no usage", "dropped connection"] as const)(
  "max_cost holds with %s, in this run and the next",
  async (spoil) => {
    model.options.spoil = spoil;
    const id = await submitQuestions(api, contracts(12), { model: "gpt-5" });
    await runToEnd(api, id, { max_cost: 0.1 });
    const { answers } = await runToEnd(api, id);
    expect([answers.error.code, model.calls.length]).toEqual(["cost_limit", 2]);
    expect(answers.cost).toBeGreaterThan(2 * LONGEST_REPLY_COST);
  },
);

test("under max_cost, a plain request can spend only what is set aside for it", async () => {
  const requests = linesAbout([inlineFile("a.txt", "Text")], { model: "gpt-5" });
  const { id } = (await api.post("/v1/batches", { requests })).body;
  await runToEnd(api, id, { max_cost: 0.1 });
  expect(model.calls.map(({ body }) => body.max_completion_tokens)).toEqual([4096]);
});

test("each file that the server mistreats fails alone, the counts are true, and no key is shown", async () => {
  const faults = {
    "0.txt": () => ({ status: 403, error: { message: `Flagged for ${KEY}` } }),
    "2.txt": NEVER,
    "3.txt": () => ({ text: "x".repeat(10e6) }),
    "4.txt": () => ({ text: "[".repeat(40_000) }),
  };
  model.options.respond = ({ file }) => faults[file]?.();
  const { answers, lines } = await runToEnd(
    api,
    await submitQuestions(api, contracts(5), { questions: NOTICE }),
  );
  expect(answers).toMatchObject({ status: "completed", succeeded: 1, failed: 4 });
  expect(lines.map(({ answer, error }) => error?.code ?? answer)).toEqual([
    "upstream_failed",
    "1 days",
    "timeout",
    "reply_invalid",
    "reply_invalid",
  ]);
  expect(lines[0].error.message).toContain(`Flagged for ${"*".repeat(KEY.length)}`);
});

test("a cancel drops the call under way, and counts what it may have cost", async () => {
  model.options.respond = NEVER;
  const id = await submitQuestions(api, contracts(1), { model: "gpt-5" });
  await api.post(`/v1/batches/${id}/run`);
  await vi.waitUntil(() => model.calls.length === 1, PATIENCE);
  const { socket } = model.requests.findLast(({ method }) => method === "POST");
  await api.post(`/v1/batches/${id}/cancel`);
  await api.waitFor(id, ({ answers }) => answers.cost > LONGEST_REPLY_COST);
  await vi.waitUntil(() => socket.destroyed, PATIENCE);
});
