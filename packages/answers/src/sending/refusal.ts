import type { Usage } from "@attache/protocol";
import { isOversizedBody } from "../reply/reply-limits.ts";

/** An error may repeat the whole request. */
const LONGEST_BODY = 65_536;
const LONGEST_MESSAGE = 400;

/** The bodies of the refusals with status 0 that are Attache's own. */
export const TIMED_OUT = "CALL_TIMED_OUT";
export const TOO_LARGE = "REPLY_TOO_LARGE";

/** A provider's no, from HTTP or from a line of a batch's results. Status 0 is no answer at all. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: string;
  /** How long it asked to be left alone. */
  readonly waitMs: number | undefined;
  /** What the server counted, where the model had begun to answer. */
  usage: Usage | undefined;

  constructor(status: number, body: string, header: (name: string) => unknown = () => undefined) {
    const opening = body.slice(0, LONGEST_BODY);
    super(messageIn(opening));
    this.status = status;
    this.body = opening;
    this.waitMs = waitIn(header, opening);
  }

  /** Whether a firewall or a proxy answered, and not the model's server. */
  get isWebPage(): boolean {
    return /^\s*</.test(this.body);
  }
}

/** The body of a Refusal, from an error that has been parsed already. */
export function errorBody(error: unknown): string {
  return isOversizedBody(error) ? "its error is too large to read" : JSON.stringify({ error });
}

function messageIn(body: string): string {
  const quoted =
    /"(?:message|errorMessage|error|detail)":\s*("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/i.exec(
      body,
    )?.[1];
  const text: string = quoted
    ? JSON.parse(quoted.replace(/\p{Cc}/gu, " "))
    : body.replace(/<[^>]*>/g, " ");
  return text.replace(/\s+/g, " ").trim().slice(0, LONGEST_MESSAGE).toWellFormed();
}

function waitIn(header: (name: string) => unknown, body: string): number | undefined {
  const after = String(header("retry-after"));
  const waits = [
    Number.parseFloat(String(header("retry-after-ms"))),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}
