import { createReadStream } from "node:fs";
import {
  entryOf,
  lookUpPrice,
  type ResultLine,
  readLines,
  readResultLine,
  Spending,
} from "@attache/answers";
import { UsageError } from "@attache/runtime/usage-error";
import iconv from "iconv-lite";
import { checkFile } from "../command/local-file.ts";

export interface Results {
  /** By id. A reply wins over a failure, so the results of a second try may be given too. */
  lines: Map<string, ResultLine & { model?: string }>;
  notes: string[];
}

/** PowerShell saves what a command prints as UTF-16, with a mark that says so. */
async function* asUtf8(path: string): AsyncGenerator<Buffer> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const chunk of createReadStream(checkFile(path))) {
    decoder ??= iconv.getDecoder(chunk[0] >= 0xfe ? "utf-16" : "utf-8");
    yield Buffer.from(decoder.write(chunk));
  }
}

function parseLine(text: string): ResultLine | undefined {
  try {
    return readResultLine(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** `keepsResponse` keeps each provider's whole body, which plain requests hand on. */
export async function readResults(paths: string[], keepsResponse: boolean): Promise<Results> {
  const results: Results = { lines: new Map(), notes: [] };
  const meters = new Map<string, Spending>();
  const meterOf = (model: string) => new Spending(model, lookUpPrice({ model, isBatch: true }));
  for (const path of paths) {
    let unread = 0;
    for await (const text of readLines(asUtf8(path))) {
      const line = parseLine(text);
      if (!line) unread++;
      if (!line || ("reply" in (results.lines.get(line.id) ?? {}) && !("reply" in line))) continue;
      if ("reply" in line) {
        line.reply.usage = entryOf(meters, line.model ?? "", meterOf).pay(line.reply.usage);
        if (!keepsResponse) line.response = undefined;
      }
      results.lines.set(line.id, line);
    }
    if (unread > 0)
      results.notes.push(`${path}: ${unread} of its lines are no results, or are cut short`);
  }
  if (results.lines.size > 0) return results;
  throw new UsageError(
    `There are no results in ${paths.join(", ")}. Give the JSONL files that the provider made, not those that it was sent.`,
  );
}
