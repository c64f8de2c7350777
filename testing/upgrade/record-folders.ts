// Records the folders that a release's `ask` and `batch` leave, for the tests of later releases.
// Usage: tsx record-folders.ts RELEASE/dist/cli.js FIXTURE.json
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { startStandInModel } from "../stand-in-model/start-stand-in-model.ts";

const [cli = "", fixture = ""] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "attache-record-"));
const NOTICE = "The notice period is 30 days.";
const inputs = {
  "questions.txt": "What is the notice period?\n",
  "schema.json": '{"type": "integer"}',
  "a.txt": NOTICE,
  "long.txt": `${"A clause with words on other things.\n\n".repeat(200)}${NOTICE}`,
};
for (const [name, text] of Object.entries(inputs)) writeFileSync(join(folder, name), text);
mkdirSync(join(folder, "home"));

const model = await startStandInModel({
  respond: () => ({ text: JSON.stringify({ quote: NOTICE, answer: "30 days" }) }),
});

function start(command: string, out: string, ...words: string[]) {
  const given = [command, "--questions", "questions.txt", "--model", "gpt-5", "--out", out];
  const server = command === "ask" ? ["--base-url", model.url] : [];
  return spawn(process.execPath, [cli, ...given, ...server, ...words], { cwd: folder, env: {} });
}

const run = (...words: Parameters<typeof start>) => once(start(...words), "close");
await run("ask", "whole", "--files", "a.txt");
await run("ask", "excerpt", "--files", "a.txt", "long.txt", "--max-input-tokens", "900");
await run("batch", "exported", "--files", "a.txt", "--schema", "schema.json");
const child = start("ask", "left", "--files", "a.txt", "--via", "batch");
model.options.planBatch = () => void child.kill("SIGKILL");
await once(child, "close");
await model.close();

const ignore = ["**/.attache-batch", "**/*.xlsx", "**/sending"];
const paths = globSync("**", { cwd: folder, dot: true, ignore }).sort();
const files = paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]);
const recording = {
  host: new URL(model.url).host,
  batch: model.batches[0],
  files: Object.fromEntries(files),
};
writeFileSync(fixture, `${JSON.stringify(recording, null, 1)}\n`);
rmSync(folder, { recursive: true });
