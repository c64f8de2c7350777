import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ApiCaller } from "../../../../testing/api-caller.ts";
import { runToEnd, submitQuestions } from "../../../../testing/question-batches.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";
import { restoreStore } from "../../../../testing/upgrade/snapshot.ts";

// What a release left when it was killed; testing/upgrade/record-answers.ts says what it had done.
const { ids, answers, store } = JSON.parse(
  gunzipSync(
    await readFile(new URL("fixtures/format-2-answers.json.gz", import.meta.url)),
  ).toString(),
);
let [folder, model, server, api] = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "attache-upgrade-"));
  await restoreStore(folder, store);
  model = await startStandInModel();
  server = await startTestServer({ ATTACHE_DATA_DIR: folder, ATTACHE_UPSTREAM_URL: model.url });
  api = new ApiCaller(server.url);
});
afterAll(async () => {
  await Promise.all([server.close(), model.close()]);
  await rm(folder, { recursive: true });
});

const asked = () =>
  model.calls.splice(0).flatMap(({ file, questions }) => questions.map(() => file));
const withoutUnasked = (text) => text.replace(/^.*"Not asked.*\n/gm, "");

test("a run that was killed goes on, and asks only what had no answer", async () => {
  const batch = await api.waitFor(ids.running, (each) => each.answers.status !== "running");
  expect(batch.answers).toMatchObject({ status: "completed", succeeded: 6, usage: { calls: 5 } });
  expect(asked()).toEqual(["held.txt", "held.txt"]);
});

test("batches give the same results, exports and answers", async () => {
  for (const [path, answer] of Object.entries(answers)) {
    const now = await api.get(path);
    if (/results$|answers$|export\//.test(path))
      expect(withoutUnasked(now.text), path).toBe(withoutUnasked(answer));
    else expect(now.body, path).toMatchObject(JSON.parse(answer));
  }
  expect((await api.get(`/v1/batches/${ids.answered}`)).body.asked).toMatchObject({
    rows: 3,
    reading: { total: 3, succeeded: 2, failed: 1 },
  });
  expect((await api.get(`/v1/batches/${ids.withSchema}/answers?format=csv`)).text).toContain("45");
});

test("what was answered is not asked again, and the rest is", async () => {
  for (const id of [ids.answered, ids.withSchema, ids.plain]) await runToEnd(api, id);
  expect(asked()).toEqual([]);
  expect((await runToEnd(api, ids.stopped, { max_cost: 1 })).answers.succeeded).toBe(12);
  expect(asked()).toHaveLength(6);
  expect((await runToEnd(api, ids.unasked)).lines[0].answer).toBe("14 days");
  expect(asked()).toEqual(["d.txt", "d.txt"]);
});

test("an answered batch can be reviewed, and a question added to it", async () => {
  await api.send("PATCH", `/v1/batches/${ids.answered}/answers/f00002q0001`, { confirmed: true });
  const questions = "What is the notice period?\nWhat is the fee in euros?";
  const { lines } = await runToEnd(
    api,
    await submitQuestions(api, {}, { from: ids.answered, questions }),
  );
  expect(lines.slice(2, 4)).toMatchObject([
    { answer: "60 days", review: { confirmed: true } },
    { answer: "40 euros" },
  ]);
  expect(asked().sort()).toEqual(["a.pdf", "b.txt"]);
});
