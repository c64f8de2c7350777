// Compares ways of asking on a real model, with short files whose answers are known.
import { execFile } from "node:child_process";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { Command } from "commander";
import { request as post } from "undici";
import { obtainModel, startLocalModel } from "../local-model/start-local-model.ts";
import { startLoopbackServer } from "../loopback-server.ts";
import { CLI } from "./trial-command.ts";

const SAMPLES = join(import.meta.dirname, "known-answers");
const WINDOW = "8192";
const QUOTES_FIRST = '{"quotes": [...], "formula": null, "answer": ...}';
const QUOTES_LAST = '{"answer": ..., "formula": null, "quotes": [...]}';

const command = new Command("npm run real-model --")
  .description(
    "Scores one question a call and a group, with the quotes before and after the answer.",
  )
  .argument("<folder>", "where each way leaves its answers")
  .option("--origin <url>", "a model server on this machine (default: SmolLM2 1.7B, downloaded)")
  .parse();
const folder = resolve(command.args[0] as string);
const { origin } = command.opts<{ origin?: string }>();
const local = origin
  ? undefined
  : await startLocalModel(Number(WINDOW), obtainModel("HuggingFaceTB/SmolLM2-1.7B-Instruct"));
const model = origin ?? local?.url;

/** The same request, with each answer asked for before its quotes. */
function withQuotesLast(body: string): string {
  const request = JSON.parse(body, (key, value) => {
    if (typeof value === "string") return value.replace(QUOTES_FIRST, QUOTES_LAST);
    if (key === "properties" && value.quotes)
      return Object.fromEntries(Object.entries(value).reverse());
    return key === "required" && value.includes("quotes") ? value.toReversed() : value;
  });
  return JSON.stringify(request);
}

const reverser = await startLoopbackServer(async (request, response) => {
  if (request.method !== "POST") return void response.writeHead(404).end();

  const { statusCode, body } = await post(`${model}${request.url}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: withQuotesLast(await text(request)),
    headersTimeout: 0,
  });
  response.writeHead(statusCode, { "content-type": "application/json" }).end(await body.text());
});

async function attache(...words: string[]): Promise<string> {
  const run = promisify(execFile)(process.execPath, [CLI, ...words], {
    cwd: join(SAMPLES, "files"),
  });
  // A failed answer is a result too.
  return (await run.catch((error) => ({ stdout: error.stdout + error.stderr }))).stdout;
}

for (const questions of ["10", "1"]) {
  for (const [order, url] of Object.entries({ first: model, last: reverser.origin })) {
    const out = join(folder, `${questions}-quotes-${order}`);
    console.log(`== At most ${questions} a call, quotes ${order}`);
    console.log(
      await attache(
        ...["ask", "--files", ".", "--questions", join(SAMPLES, "questions.csv"), "--out", out],
        ...["--model", "local", "--base-url", `${url}`, "--context-window", WINDOW],
        ...["--temperature", "0", "--max-tokens", "1000", "--questions-per-call", questions],
      ),
      await attache("score", out, join(SAMPLES, "known.csv")),
    );
  }
}
await Promise.all([reverser.close(), local?.kill()]);
