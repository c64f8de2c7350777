import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { linesOf, ndjsonOf } from "../../../../testing/api-caller.ts";
import { Workplace } from "../../../../testing/command-line.ts";
import { writeReply } from "../../../../testing/stand-in-model/model-call.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";

/** Made by testing/upgrade/record-folders.ts. */
const RECORDED = readFileSync(new URL("fixtures/format-2-folders.json", import.meta.url), "utf8");
const QUOTE = "The notice period is 30 days.";
const VERIFIED = { file: "a.txt", status: "verified", answer: "30 days", quote: QUOTE };

async function setUp() {
  const model = await startStandInModel();
  onTestFinished(model.close);
  const { files, batch } = JSON.parse(
    RECORDED.replaceAll(JSON.parse(RECORDED).host, new URL(model.url).host),
  );
  const work = new Workplace(files);
  const shared = ["--questions", "questions.txt", "--model", "gpt-5", "--base-url", model.url];
  const ask = (out, ...words) => work.run(["ask", "--out", out, ...shared, ...words]);
  const textOf = (out) => readFileSync(work.path(`${out}/answers.jsonl`), "utf8");
  return { model, work, files, batch, ask, textOf };
}

test("the replies of stored format 2 are used, and not paid for again", async () => {
  const { model, ask, textOf } = await setUp();
  expect((await ask("whole", "--files", "a.txt")).code).toBe(0);
  expect(linesOf(textOf("whole"))).toMatchObject([{ ...VERIFIED, usage: { calls: 1 } }]);
  expect(model.calls).toEqual([]);
});

test("where they cannot be used, nothing is sent or replaced until the user says so", async () => {
  const { model, ask, files, textOf } = await setUp();
  const words = ["--files", "a.txt", "long.txt", "--max-input-tokens", "900"];
  const { code, stderr } = await ask("excerpt", ...words);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/such as long.txt.*--ask-again/)]);
  expect([model.calls, textOf("excerpt")]).toEqual([[], files["excerpt/answers.jsonl"]]);
  expect((await ask("excerpt", ...words, "--ask-again")).code).toBe(0);
  expect(new Set(model.calls.map(({ file }) => file))).toEqual(new Set(["long.txt"]));
});

test("a batch that format 2 left at a provider is found again", async () => {
  const { model, ask, batch, textOf } = await setUp();
  model.batches.push(batch);
  model.options.respond = () => ({ text: JSON.stringify({ quote: QUOTE, answer: "30 days" }) });
  expect((await ask("left", "--files", "a.txt", "--via", "batch")).code).toBe(0);
  expect(linesOf(textOf("left"))).toMatchObject([VERIFIED]);
  expect([model.batches.length, model.calls.length]).toEqual([1, 1]);
});

test("collect reads the results of a batch folder of format 2, under its schema", async () => {
  const { work, textOf } = await setUp();
  const text = JSON.stringify({ quote: QUOTE, answer: 30 });
  const [, body] = writeReply({ dialect: "chat", body: { model: "gpt-5" } }, { text });
  const line = { custom_id: "f00001q0001", response: { status_code: 200, body } };
  work.write({ "results.jsonl": ndjsonOf([line]) });
  expect((await work.run(["collect", "exported", "results.jsonl"])).code).toBe(0);
  expect(linesOf(textOf("exported"))).toMatchObject([{ ...VERIFIED, answer: 30, model: "gpt-5" }]);
});
