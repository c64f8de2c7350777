import { json } from "node:stream/consumers";
import { pdfOf } from "../documents/pdf.ts";
import { startDeployment } from "../faults/deployment.ts";
import { waitFor } from "../faults/wait-for.ts";
import { startLoopbackServer } from "../loopback-server.ts";
import { readStore } from "./snapshot.ts";

/*
 * Has a built release of format 2 answer questions, kills it during a run, and prints what it left
 * as a fixture for packages/pipeline/src/upgrade:
 *
 *   node --import tsx record-answers.ts RELEASE/dist/cli.js | gzip -9n > format-2-answers.json.gz
 */

const CENTURY_SECONDS = String(100 * 365 * 86_400);

const model = await startLoopbackServer(async (request, response) => {
  if (request.method !== "POST") return void response.writeHead(404).end();
  const sent = JSON.stringify(await json(request));
  if (sent.includes("held.txt")) return;
  const topic = /What is the ([a-z ]+)\?/.exec(sent)?.[1];
  const [quote = null, found = null] = new RegExp(`The ${topic} is ([\\w ]+)`).exec(sent) ?? [];
  const answer = found && sent.includes("JSON Schema of") ? Number.parseInt(found, 10) : found;
  const message = { content: JSON.stringify({ quote, answer }) };
  const usage = { prompt_tokens: 100, completion_tokens: 20 };
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }], usage }));
});
const deployment = await startDeployment({
  cli: process.argv[2] as string,
  runner: "embedded",
  environment: { ATTACHE_UPSTREAM_URL: `${model.origin}/v1`, ATTACHE_BATCH_TTL: CENTURY_SECONDS },
});

const send = async (path: string, init?: RequestInit) =>
  (await fetch(deployment.api.url + path, init)).text();
const batchOf = async (id: string) => JSON.parse(await send(`/v1/batches/${id}`));
const contract = (days: number) =>
  `The notice period is ${days} days. The governing law is Irish. The fee is 40 euros.`;

async function submit(body: FormData | string): Promise<string> {
  const { id } = JSON.parse(await send("/v1/batches", { method: "POST", body }));
  await waitFor("its files", async () => (await batchOf(id)).status === "completed");
  return id;
}

function ask(files: Record<string, string | Buffer>, fields = {}): Promise<string> {
  const form = new FormData();
  const questions = "What is the notice period?\nWhat is the governing law?";
  for (const [name, value] of Object.entries({ questions, model: "gpt-5", ...fields }))
    form.append(name, value);
  for (const [name, content] of Object.entries(files))
    form.append("file", new Blob([content]), name);
  return submit(form);
}

async function run(id: string, query = ""): Promise<string> {
  await send(`/v1/batches/${id}/run${query}`, { method: "POST" });
  await waitFor("its run", async () => (await batchOf(id)).answers.status !== "running");
  return id;
}

const pdf = await pdfOf(["Cover", "The notice period is 30 days."]);
const several = Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`${at}.txt`, contract(at)]));
const file = { filename: "a.txt", file_data: Buffer.from(contract(9)).toString("base64") };
const messages = [{ role: "user", content: [{ type: "file", file }] }];
const withSchema = { questions: "What is the notice period?", schema: '{"type":"number"}' };
const ids = {
  answered: await run(await ask({ "deals/a.pdf": pdf, "b.txt": contract(60), "blank.txt": " " })),
  withSchema: await run(await ask({ "c.txt": contract(45) }, withSchema)),
  stopped: await run(await ask(several, { max_tokens: "100" }), "?max_cost=0.003"),
  unasked: await ask({ "d.txt": contract(14) }),
  plain: await run(
    await submit(JSON.stringify({ custom_id: "r", body: { model: "m", messages } })),
  ),
};

const answers: Record<string, string> = {};
for (const [name, id] of Object.entries(ids)) {
  const path = `/v1/batches/${id}`;
  const { files } = JSON.parse(await send(`${path}/export`));
  const routes = ["", "/results", "/answers", "/answers/feed"];
  if (name !== "plain") routes.push("/questions");
  for (const url of [...routes.map((route) => path + route), files[0].url])
    answers[url] = await send(url);
}

const running = await ask({ "e.txt": contract(7), "held.txt": contract(8), "f.txt": contract(21) });
await send(`/v1/batches/${running}/run`, { method: "POST" });
await waitFor("four answers", async () => (await batchOf(running)).answers.succeeded === 4);
await deployment.api.stop();

const store = await readStore(deployment.dataDirectory);
console.log(JSON.stringify({ ids: { ...ids, running }, answers, store }, null, 1));
await Promise.all([deployment.close(), model.close()]);
