#!/usr/bin/env node
import { UsageError } from "@attache/runtime/usage-error";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { describeError } from "./command/print.ts";
import { VERSION } from "./version.ts";

function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1, in digits alone.");
}

function decimal(text: string): number {
  if (/^\$?(?:\d+\.?\d*|\.\d+)$/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("It must be a number such as 2.50.");
}

function seconds(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of seconds, from 1 to 999999.");
}

function pricePair(text: string): { input_mtok: number; output_mtok: number } {
  const [input_mtok, output_mtok, ...rest] = text.split(",").map((each) => decimal(each.trim()));
  if (input_mtok !== undefined && output_mtok !== undefined && rest.length === 0)
    return { input_mtok, output_mtok };
  throw new InvalidArgumentError("It must be two numbers, such as 1.25,10.");
}

function choice(flag: string, description: string, choices: string[]): Option {
  return new Option(flag, description).choices(choices);
}

const repeated = (one: string, others: string[] = []): string[] => [...others, one];

function withOcrOptions(command: Command, pictures: string[]): Command {
  const pages = "which pages OCR reads (default: auto, those with no usable text)";
  const languages = "the languages that OCR reads, such as deu,eng (default: it chooses)";
  const standIn = "what stands in a picture's place (default: note, a mark)";
  return command
    .addOption(choice("--ocr <mode>", pages, ["auto", "off", "force"]))
    .option("--ocr-languages <codes>", languages)
    .addOption(choice("--pictures <mode>", standIn, pictures));
}

function windowSize(text: string): number | "auto" {
  if (text === "auto") return text;
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be auto, or a whole number from 1 in digits alone.");
}

function withServerOptions(command: Command): Command {
  return command
    .optionsGroup("Server:")
    .option("--server <url>", "have this Attache server do the work")
    .addOption(new Option("--api-key <key>", "the server's key").env("ATTACHE_API_KEY"));
}

function withRequestOptions(command: Command): Command {
  const onError = "notice puts a note in place of an unreadable file (default: fail)";
  const overflow =
    "past a budget, keep the start, the passages that match the question, or everything in several requests";
  command
    .optionsGroup("Request (each overrules the request's own field):")
    .option("--target <name>", "provider format, such as openai, anthropic, gemini or bedrock")
    .option("--model <name>", "the model; without a target, a prefix such as anthropic: picks one")
    .option("--max-tokens <number>", "most tokens in the model's answer", positiveInteger)
    .option("--max-input-tokens <number>", "budget for a whole request", positiveInteger)
    .option("--max-file-tokens <number>", "budget for each file", positiveInteger)
    .option("--context-window <number|auto>", "fit each request to the model's window", windowSize)
    .addOption(choice("--overflow <mode>", overflow, ["cut", "relevant", "split"]))
    .option("--query <text>", "what relevant ranks by (default: the last user message)");
  return withOcrOptions(command, ["note", "ocr", "attach"])
    .addOption(choice("--on-error <mode>", onError, ["fail", "notice"]))
    .option("--no-cache", "keep no parsed text for later runs");
}

function passwordsOption(): Option {
  const description =
    "opens encrypted files; repeat it for more (env: ATTACHE_FILE_PASSWORDS, one a line)";
  return new Option("--password <text>", description).argParser(repeated);
}

function withFolderOptions(command: Command, heading: string, areRequired: boolean): Command {
  const marks =
    "how long a provider caches each file (default: auto, its usual time, with several questions)";
  const needed = (flag: string, description: string) =>
    new Option(flag, description).makeOptionMandatory(areRequired);
  return command
    .optionsGroup(heading)
    .addOption(needed("--files <path...>", "files, folders, ZIPs, globs and s3://BUCKET/PREFIX"))
    .addOption(
      needed("--questions <file>", "one question a line, or typed ones in JSON, CSV or a workbook"),
    )
    .addOption(new Option("--system <text>", "the system prompt").conflicts("systemFile"))
    .option("--system-file <file>", "a text file with the system prompt")
    .option("--schema <file>", "the JSON Schema of each answer that has no type")
    .option("--encoding <name>", "the character encoding of those three files (default: detected)")
    .addOption(passwordsOption())
    .addOption(choice("--cache-marks <time>", marks, ["auto", "off", "5m", "1h", "30m", "12h"]));
}

function withSplitOptions(command: Command): Command {
  return command
    .option("--split-bytes <number>", "most bytes in a batch file", positiveInteger)
    .option("--split-requests <number>", "most requests in a batch file", positiveInteger);
}

// Each command is imported when it runs, so that none pays for another's libraries.
const program = new Command("attache")
  .description("Makes file attachments work with any language model.")
  .version(VERSION)
  .exitOverride();

const parse = program
  .command("parse")
  .description("print files as Markdown, and warnings on standard error")
  .argument("<file...>", "paths, https URLs, or - for standard input")
  .option("--pages <ranges>", "pages or slides to keep, such as 1-5,9")
  .option("--sheet <name>", "a sheet to keep; repeat it for more", repeated)
  .addOption(
    new Option("--password <text>", "opens an encrypted file").env("ATTACHE_FILE_PASSWORD"),
  )
  .option("--encoding <name>", "a text file's character encoding (default: detected)")
  .option("--filename <name>", "a name for standard input, to tell CSV or HTML from plain text");
withOcrOptions(parse, ["note", "ocr"])
  .option("--max-tokens <number>", "cut each file's text to this budget", positiveInteger)
  .option(
    "--context-window <number>",
    "cut it to what a window of this size leaves",
    positiveInteger,
  )
  .addOption(
    choice("--overflow <mode>", "relevant keeps what matches --query (default: cut)", [
      "cut",
      "relevant",
    ]),
  )
  .option("--query <text>", "what relevant ranks by")
  .option(
    "--chunk-tokens <number>",
    "print located pieces of this size, as lines of JSON",
    positiveInteger,
  )
  .option("--json", "print a line of JSON for each file: its report and its text")
  .action(async (files, flags) =>
    (await import("./commands/parse.ts")).parse(process.env, files, flags),
  );
withServerOptions(parse);

const prepare = program
  .command("prepare")
  .description("print the provider request for a chat request with attachments")
  .argument("<request.json>", "the request, or - for standard input; file_url may be a path")
  .option("--request-only", "print only the body to send to the provider: one a line, if split")
  .action(async (path, flags) =>
    (await import("./commands/prepare.ts")).prepare(process.env, path, flags),
  );
withServerOptions(withRequestOptions(prepare));

const ask = program
  .command("ask")
  .description("ask a model every question about every file, and write a table of checked answers")
  .requiredOption("--out <folder>", "where the answers go; run it again to go on")
  .option("--dry-run", "print the requests, tokens and price, and send nothing")
  .option("--json", "print the summary as JSON")
  .addOption(
    choice("--rows <unit>", "what one row of the table is (default: files)", [
      "files",
      "folders",
      "all",
    ]),
  )
  .optionsGroup("Sending:")
  .option(
    "--questions-per-call <number>",
    "most questions in one call (default: 10)",
    positiveInteger,
  )
  .option("--base-url <url>", "an OpenAI-compatible server, such as http://localhost:11434/v1")
  .addOption(
    choice("--via <way>", "batch uses the provider's batch service (default: direct)", [
      "direct",
      "batch",
    ]),
  )
  .option("--max-cost <dollars>", "stop before this run has cost more", decimal)
  .option(
    "--price <input,output>",
    "dollars for a million tokens, in place of the table's",
    pricePair,
  )
  .option(
    "--concurrency <number>",
    "most calls at once (default: a local server's slots, or 16)",
    positiveInteger,
  )
  .option(
    "--timeout <seconds>",
    "how long one call may take (default: ATTACHE_MODEL_TIMEOUT, or 1800)",
    seconds,
  )
  .option("--temperature <number>", "the model's temperature (default: its own)", decimal)
  .option("--reasoning-effort <level>", "such as none, low or high (default: the model's own)")
  .option("--retry-failed", "pay again for the questions whose replies could not be used")
  .option("--ask-again", "pay again where an earlier release's replies in --out cannot be reused")
  .option(
    "--max-queued-tokens <number>",
    "most tokens in the provider's batches at once",
    positiveInteger,
  )
  .action(async (flags) => {
    if (!flags.model)
      throw new UsageError("Give --model, such as gpt-5, or qwen3 with --base-url.");
    await (await import("./commands/ask.ts")).ask(process.env, flags);
  });
withServerOptions(
  withRequestOptions(withFolderOptions(withSplitOptions(ask), "Files and questions:", true)),
);

const batch = program
  .command("batch")
  .description("write provider batch files, from requests or from files and questions")
  .argument("[requests.jsonl]", "lines of {custom_id, body}; file_url may be a path")
  .requiredOption("--out <folder>", "where the batch files, CSV files and summary go")
  .option("--json", "print the summary as JSON")
  .action(async (path, flags) =>
    (await import("./commands/batch.ts")).batch(process.env, path, flags),
  );
withFolderOptions(
  withSplitOptions(batch),
  "Every question about every file (needs --model):",
  false,
).option("--quotes", "ask for a quote with each answer, for collect to check; --schema does too");
withServerOptions(withRequestOptions(batch));

program
  .command("collect")
  .description("write the table of answers from a batch's folder and its provider's results")
  .argument("<folder>", "the --out of attache batch")
  .argument("<results...>", "the downloaded results: files, folders and globs")
  .option("--out <folder>", "where the answers go (default: the batch's folder)")
  .addOption(passwordsOption())
  .option("--json", "print the summary as JSON")
  .action(async (folder, results, flags) =>
    (await import("./commands/collect.ts")).collect(process.env, folder, results, flags),
  );

const mcp = program
  .command("mcp")
  .description("let an agent list, read and search the files in folders, over MCP")
  .argument("<folder...>", "the only folders that it can read")
  .action(async (folders, flags) =>
    (await import("./commands/mcp.ts")).mcp(process.env, folders, flags),
  );
withServerOptions(mcp);

program
  .command("score")
  .description("compare a run's answers with answers that you know")
  .argument("<folder>", "the --out of attache ask or attache collect")
  .argument("<known>", "a CSV file or workbook, laid out as the first sheet of answers.xlsx")
  .option("--encoding <name>", "a CSV file's character encoding (default: detected)")
  .option("--json", "print the score as JSON")
  .action(async (folder, known, flags) =>
    (await import("./commands/score.ts")).score(folder, known, flags),
  );

program
  .command("serve")
  .description("serve the API; without ATTACHE_REDIS_URL, also run the jobs")
  .option("--port <number>", "port to listen on (default: ATTACHE_PORT, or 8080)")
  .option("--host <address>", "address to listen on (default: ATTACHE_HOST, or 127.0.0.1)")
  .action(async (flags) => (await import("./commands/serve.ts")).serve(process.env, flags));

program
  .command("worker")
  .description("run jobs from the Redis at ATTACHE_REDIS_URL")
  .action(async () => (await import("./commands/worker.ts")).worker(process.env));

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === "EPIPE") process.exit();
  console.error(`attache: The output cannot be written (${error.message}).`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  console.error(`attache: ${describeError(error)}`);
  process.exit(error instanceof UsageError ? 2 : 1);
}
