import { createHash } from "node:crypto";
import { countBefore, type TokenCounter } from "@attache/excerpt";
import { AttacheError, type Warning } from "@attache/protocol/core";

export interface Limit {
  tokens: number;
  count: TokenCounter;
}

/** For the line that gives a cursor. */
export const CURSOR_TOKENS = 40;
const WARNINGS_SHARE = 0.25;
/** No line of a list needs more. */
const LONGEST_LINE = 400;
const REMEDIES: Record<string, string> = {
  password: "Ask the user to put its password in this server's ATTACHE_FILE_PASSWORDS. ",
  encoding: "If it reads wrongly, ask the user for a copy in UTF-8. ",
};

const digestOf = (subject: unknown) =>
  createHash("sha256").update(JSON.stringify(subject)).digest("hex").slice(0, 8);

/** `subject` is all that the position depends on. */
export function moreFollows(subject: unknown, position: number[]): string {
  return `More follows. Call again with cursor "${[digestOf(subject), ...position].join("-")}".`;
}

export function readCursor(subject: unknown, cursor: string | undefined): number[] {
  if (!cursor) return [];
  const [digest, ...position] = cursor.split("-");
  if (digest === digestOf(subject) && position.every((each) => /^\d+$/.test(each)))
    return position.map(Number);
  const message = "The cursor is of another call, or the file has changed. Start again without it.";
  throw new AttacheError("invalid_request", message);
}

/** The first lines that fit, each kept to one line. */
async function fitLines(given: string[], { tokens, count }: Limit): Promise<string[]> {
  const lines = given
    .slice(0, tokens)
    .map((line) => line.replace(/[\p{Cc}\u2028\u2029]+/gu, " "))
    .map((line) =>
      line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).toWellFormed()}…` : line,
    );
  const totals = [0];
  for (const each of await count(lines)) totals.push((totals.at(-1) as number) + each + 1);
  return lines.slice(0, countBefore(totals, (total) => total <= tokens) - 1);
}

/** A list from its cursor on, as far as the limit lets it go. */
export async function pageOfLines(
  lines: string[],
  cursor: string | undefined,
  limit: Limit,
): Promise<string> {
  const [start = 0] = readCursor(lines, cursor);
  const room = { ...limit, tokens: limit.tokens - CURSOR_TOKENS };
  const page = await fitLines(lines.slice(start), room);
  const next = start + page.length;
  if (page.length === 0 && next < lines.length)
    throw new AttacheError("over_budget", "max_tokens is too small for one line. Raise it.");
  return [...page, ...(next < lines.length ? [moreFollows(lines, [next])] : [])].join("\n");
}

/** A message without the remedies that name fields of the API, which no tool here has. */
export const inAgentWords = (message: string): string =>
  message
    .replace(/(?<=\. )[^.]*`(?!pages`)(\w+)`[^.]*\. ?/g, (_remedy, field) => REMEDIES[field] ?? "")
    .trimEnd();

export const warningLine = ({ code, message }: Warning, name?: string): string =>
  `Warning (${code}): ${name ? `${name}: ` : ""}${inAgentWords(message)}`;

/** Puts warnings above a result, which `write` makes within the tokens that they leave. */
export async function withWarnings(
  warnings: string[],
  limit: Limit,
  write: (rest: Limit) => Promise<string>,
): Promise<string> {
  const room = { ...limit, tokens: Math.floor(limit.tokens * WARNINGS_SHARE) };
  const shown = await fitLines(warnings, room);
  if (shown.length < warnings.length)
    shown.push(`${warnings.length - shown.length} more warnings. outline lists all of a file's.`);
  const head = shown.length > 0 ? `${shown.join("\n")}\n\n` : "";
  const [used = 0] = await limit.count([head]);
  return head + (await write({ ...limit, tokens: limit.tokens - used }));
}
