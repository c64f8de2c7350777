import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { linesOf, PATIENCE } from "../../../../testing/api-caller.ts";
import { Workplace } from "../../../../testing/command-line.ts";
import {
  type StandInOptions,
  startStandInModel,
} from "../../../../testing/stand-in-model/start-stand-in-model.ts";

const KEY = "sk-own-0123456789";
const NEVER = () => new Promise<undefined>(() => {});

async function setUp(names: string[], options: StandInOptions) {
  const model = await startStandInModel(options);
  onTestFinished(model.close);
  const files = names.map((name) => [`deals/${name}`, `The notice period is 30 days. ${name}`]);
  const work = new Workplace({
    "q.txt": "What is the notice period?",
    ...Object.fromEntries(files),
  });
  const folder = ["--files", "deals", "--questions", "q.txt", "--out", "out"];
  const words = ["ask", ...folder, "--model", "gpt-5", "--base-url", model.url];
  const results = () =>
    linesOf(readFileSync(work.path("out/answers.jsonl"), "utf8")).map(
      ({ answer, error }) => error?.code ?? answer,
    );
  return { model, work, words, results };
}

test("each file that the server mistreats fails alone, and no key is sent astray or shown", async () => {
  const faults = {
    "a-forbidden.txt": () => ({ status: 403, error: { message: `Flagged for ${KEY}` } }),
    "c-hangs.txt": NEVER,
    "d-huge.txt": () => ({ text: "x".repeat(10e6) }),
    "e-deep.txt": () => ({
      text: `{"q1": {"answer": ${"[".repeat(20_000)}${"]".repeat(20_000)}}}`,
    }),
  };
  const { model, work, words, results } = await setUp(["b-sound.txt", ...Object.keys(faults)], {
    respond: ({ file }) => faults[file]?.(),
  });
  const environment = {
    ATTACHE_UPSTREAM_KEY: KEY,
    OPENAI_API_KEY: "theirs",
    OPENAI_ORG_ID: "theirs",
  };
  const { code, stdout, stderr } = await work.run([...words, "--timeout", "2"], { environment });
  expect([code, results()]).toEqual([
    1,
    ["upstream_failed", "30 days", "timeout", "reply_invalid", "reply_invalid"],
  ]);
  expect(stdout).toContain("[usage_unknown]");
  const written = ["answers.jsonl", "answers.csv", "summary.txt"].map((name) =>
    readFileSync(work.path(`out/${name}`)),
  );
  expect([stdout, stderr, ...written].join()).not.toContain(KEY);
  expect(new Set(model.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Bearer ${KEY}`]),
  );
  expect(JSON.stringify(model.requests.map(({ headers }) => headers))).not.toContain("theirs");
});

test.each([
  ["SIGTERM", 143],
  ["SIGINT", 130],
] as const)(
  "on %s it sends no more, waits for the call under way, and writes the table",
  async (signal, status) => {
    const { model, work, words, results } = await setUp(["a.txt", "b.txt", "c.txt"], {});
    const { child, ended } = work.start([...words, "--concurrency", "1"]);
    model.options.respond = () => {
      child.kill(signal);
      return new Promise((resolve) => child.stderr.once("data", () => resolve(undefined)));
    };
    expect([(await ended).code, results().sort()]).toEqual([
      status,
      ["30 days", "not_asked", "not_asked"],
    ]);
    model.options.respond = undefined;
    expect([(await work.run(words)).code, model.calls.length]).toEqual([0, 3]);
  },
);

test("a second signal drops the calls under way", async () => {
  const { model, work, words } = await setUp(["a.txt"], { respond: NEVER });
  const { child, ended } = work.start(words);
  await vi.waitUntil(() => model.calls.length === 1, PATIENCE);
  const signalling = setInterval(() => child.kill("SIGINT"), 100);
  onTestFinished(() => clearInterval(signalling));
  expect([(await ended).code, readdirSync(work.path("out"))]).toEqual([130, [".attache-answers"]]);
});
