// Asks a real model with a small window about a long file, through the gateway. The questions
// go at once, as the server's slots share that window.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Command } from "commander";
import OpenAI from "openai";
import { Agent, fetch } from "undici";
import { startLocalModel } from "../local-model/start-local-model.ts";
import { freePorts, startServerProcess } from "../server-process.ts";
import { CLI, wholeNumber } from "./trial-command.ts";

const QUESTIONS = [
  "What were the net sales of the last year?",
  "What does the balance sheet give as total assets?",
  "How much cash came from operating activities?",
  "How many people does the company employ?",
  "Summarise this.",
];

const command = new Command("npm run small-window --")
  .description("Fails if llama-server refuses any request that the gateway fitted to its window.")
  .argument("<file>", "a long file, such as a company's annual report")
  .argument("[question...]", "what to ask", QUESTIONS)
  .option("--window <tokens>", "the model's window", wholeNumber, 2048)
  .option("--model <file>", "a GGUF file (default: SmolLM2 135M, downloaded)")
  .parse();
const [path, questions] = command.processedArgs as [string, string[]];
const flags = command.opts<{ window: number; model?: string }>();

const model = await startLocalModel(flags.window, flags.model);
const [port] = await freePorts(1);
const data = mkdtempSync(join(tmpdir(), "attache-window-"));
const env = {
  ATTACHE_PORT: `${port}`,
  ATTACHE_UPSTREAM_URL: model.url,
  ATTACHE_DEFAULT_OPTIONS: '{"ocr": "off"}',
};
const gateway = await startServerProcess(
  { path: process.execPath, env },
  { args: [CLI, "serve"], cwd: data, isReady: (output) => output.includes("is listening") },
);

// The last question waits for all the others, which may take longer than Node's own fetch allows.
const patience = {
  fetch,
  fetchOptions: { dispatcher: new Agent({ headersTimeout: 0 }) },
  timeout: 3_600_000,
} as object;
const client = new OpenAI({
  baseURL: `http://127.0.0.1:${port}/v1`,
  apiKey: "any",
  maxRetries: 0,
  ...patience,
});
const file = { filename: basename(path), file_data: readFileSync(path, "base64") };
let refused = 0;
async function ask(text: string): Promise<void> {
  try {
    const { data: completion, response } = await client.chat.completions
      .create({
        model: "local",
        max_tokens: 64,
        temperature: 0,
        messages: [
          {
            role: "user",
            content: [
              { type: "file", file },
              { type: "text", text },
            ],
          },
        ],
      })
      .withResponse();
    const ours = response.headers.get("x-attache-input-tokens");
    const warnings = response.headers.get("x-attache-warning-codes");
    console.log(
      `${text}\n  ${ours} tokens, ${completion.usage?.prompt_tokens} of the model's; ${warnings}`,
    );
    console.log(`  ${JSON.stringify(completion.choices[0]?.message.content)}`);
  } catch (error) {
    refused++;
    console.log(`${text}\n  Refused: ${(error as Error).message}`);
  }
}
await Promise.all(questions.map(ask));
await Promise.all([gateway.terminate(), model.kill()]);
rmSync(data, { recursive: true });
console.log(`${refused} of ${questions.length} requests were refused.`);
process.exitCode = refused === 0 ? 0 : 1;
