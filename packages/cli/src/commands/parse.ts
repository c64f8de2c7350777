import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { Readable } from "node:stream";
import { wrapBody } from "@attache/excerpt";
import type { Options, ParsedFile } from "@attache/protocol";
import {
  AttacheError,
  DEFAULT_LIMITS,
  parsePageRanges,
  withPasswordFrom,
} from "@attache/protocol/core";
import type { Environment } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import {
  type FileReader,
  fullReader,
  type ParserSettings,
  quickReader,
  type Source,
} from "../command/file-readers.ts";
import { checkFile, isPipe, readInput, STANDARD_INPUT } from "../command/local-file.ts";
import { openBackend, type ServerFlags } from "../command/open-backend.ts";
import { describeError, print, printNote, printWarning } from "../command/print.ts";

export interface ParseFlags extends ServerFlags {
  pages?: string;
  sheet?: string[];
  password?: string;
  encoding?: string;
  filename?: string;
  ocr?: Options["ocr"];
  ocrLanguages?: string;
  pictures?: Options["pictures"];
  maxTokens?: number;
  contextWindow?: number;
  overflow?: Options["overflow"];
  query?: string;
  chunkTokens?: number;
  json?: boolean;
}

type Outcome = { label: string } & (
  | { parsed: Pick<ParsedFile, "text" | "warnings" | "chunks"> }
  | { error: AttacheError }
);

/** With these, the next file would fare no better. */
const FATAL_CODES = new Set(["unauthorized", "forbidden", "unavailable"]);

const PARSER_SETTING = /^ATTACHE_(MAX_|PARSE_|OCR_|CONCURRENCY)/;

function isUrl(argument: string): boolean {
  return /^https?:\/\//i.test(argument);
}

/** Checking the settings loads a schema library, which takes longer than a small file does. */
async function parserSettings(environment: Environment): Promise<ParserSettings> {
  if (Object.keys(environment).some((name) => PARSER_SETTING.test(name))) {
    return (await import("@attache/runtime/settings")).readSettings(environment);
  }
  return { limits: DEFAULT_LIMITS, parsers: availableParallelism(), ocrLanguages: [] };
}

async function openReader(
  environment: Environment,
  settings: ParserSettings,
  files: string[],
  flags: ParseFlags,
): Promise<FileReader> {
  const { server, json, ocr = "auto" } = flags;
  const options: Options = {
    ocr_languages: flags.ocrLanguages,
    pictures: flags.pictures,
    max_file_tokens: flags.maxTokens,
    context_window: flags.contextWindow,
    overflow: flags.overflow,
    query: flags.query,
    chunk_tokens: flags.chunkTokens,
  };
  const isPlain = Object.values(options).every((value) => value === undefined);
  if (server === undefined && !json && isPlain && !files.some(isUrl)) {
    return quickReader(settings, ocr);
  }
  const backend = await openBackend({ ...environment, ATTACHE_CACHE_TTL: "0" }, flags);
  return fullReader(backend, { ocr, ...options });
}

async function readOne(
  reader: FileReader,
  { limits }: ParserSettings,
  argument: string,
  { pages, sheet: sheets, password, encoding, filename: givenName }: ParseFlags,
): Promise<Outcome> {
  // A URL's query and credentials are secrets.
  const shown = isUrl(argument)
    ? argument.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//")
    : argument;
  const label = argument === STANDARD_INPUT ? (givenName ?? "stdin") : shown;
  const filename = givenName ?? (isUrl(argument) ? undefined : basename(label));
  try {
    let source: Source = argument;
    if (isPipe(argument)) source = await readInput(argument, limits.fileBytes);
    else if (!isUrl(argument)) source = { path: checkFile(argument) };
    const fields = { filename, pages, sheets, password: password || undefined, encoding };
    const parsed = await reader.read(source, fields);
    const warnings = parsed.warnings.map((warning) => withPasswordFrom("--password", warning));
    return { label, parsed: { ...parsed, warnings } };
  } catch (error) {
    if (!(error instanceof AttacheError) || FATAL_CODES.has(error.code)) throw error;
    const { message: own } = withPasswordFrom("--password", error);
    const prefix = [label, filename].find((name) => own.startsWith(`${name}: `));
    const message = `${label}: ${own.slice(prefix ? prefix.length + 2 : 0)}`;
    return { label, error: new AttacheError(error.code, message, { param: error.param }) };
  }
}

function outputOf(outcome: Outcome, isAlone: boolean, { json }: ParseFlags): string {
  const path = outcome.label;
  if ("error" in outcome) {
    return json ? `${JSON.stringify({ path, status: "failed", error: outcome.error })}\n` : "";
  }
  const { parsed } = outcome;
  if (json) return `${JSON.stringify({ path, ...parsed })}\n`;
  if (parsed.chunks) {
    return parsed.chunks.map((chunk) => `${JSON.stringify({ path, ...chunk })}\n`).join("");
  }
  if (!isAlone) return `${wrapBody(path, parsed.text)}\n`;
  return process.stdout.isTTY && !parsed.text.endsWith("\n") ? `${parsed.text}\n` : parsed.text;
}

/** Prints the files in the order given. One that fails sets the exit code, and the rest go on. */
export async function parse(
  environment: Environment,
  files: string[],
  flags: ParseFlags,
): Promise<void> {
  if (flags.pages !== undefined && !parsePageRanges(flags.pages)) {
    throw new UsageError('--pages must list pages from 1 and rising ranges, such as "1-5,9".');
  }
  const settings = await parserSettings(environment);
  const reader = await openReader(environment, settings, files, flags);
  const outcomes: AsyncIterable<Outcome> = Readable.from(files).map(
    (argument: string) => readOne(reader, settings, argument, flags),
    { concurrency: settings.parsers },
  );
  try {
    for await (const outcome of outcomes) {
      if ("error" in outcome) {
        process.exitCode = 1;
        printNote(describeError(outcome.error));
      } else {
        for (const warning of outcome.parsed.warnings) printWarning(outcome.label, warning);
      }
      await print(outputOf(outcome, files.length === 1, flags));
    }
  } finally {
    await reader.close();
  }
}
