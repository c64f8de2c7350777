import { AttacheError, type ErrorCode, type ErrorInfo } from "@attache/protocol/core";
import type { AnswerCheck } from "../question/reply-format.ts";
import { endingFault, openingOf } from "./ending-fault.ts";
import type { Reply } from "./read-response.ts";

/** What the model says, before its quote is looked up. */
export interface Claim {
  quote: string | null;
  answer: unknown;
}

export interface FaultyReply {
  error: ErrorInfo;
  /** What to add to the question for a second try, where one can help. */
  repair?: string;
}

const FORM = 'Reply with only a JSON object of the form {"quote": ..., "answer": ...}';
const MOST_STARTS = 32;
/** Some chat templates put the opening tag in the prompt. */
const THINKING = /^[\s\S]*(?:<\/(?:think|thinking|reasoning)>|\[\/THINK\])/;
const STRING_OR_BRACE = /"(?:[^"\\]|\\[\s\S])*"|[{}]/g;

function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    // Small models leave line breaks and Markdown's escapes in strings, and a comma at the end.
    const mended = json.replace(/"(?:[^"\\]|\\[\s\S])*"|,(?=\s*[}\]])/g, (piece) =>
      piece === ","
        ? ""
        : piece
            .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (whole, known) => (known ? whole : "\\\\"))
            .replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)),
    );
    const value = JSON.parse(mended);
    return Object.hasOwn(Object(value), "answer") ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The end of the object that opens at `start`, if it is closed. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return start + index + 1;
  }
  return undefined;
}

/** The last object with an `answer`, among fences, thinking and talk. */
function findObject(reply: string): Record<string, unknown> | undefined {
  const whole = reply.trimStart().startsWith("{") ? parseObject(reply) : undefined;
  if (whole) return whole;
  const text = reply.replace(THINKING, "");
  let found: Record<string, unknown> | undefined;
  for (let start = text.indexOf("{"), tries = 0; start >= 0 && tries < MOST_STARTS; tries++) {
    const end = endOfObject(text, start);
    const object = end ? parseObject(text.slice(start, end)) : undefined;
    found = object ?? found;
    start = text.indexOf("{", object ? end : start + 1);
  }
  return found;
}

function orNull(value: unknown): unknown {
  if (typeof value !== "string") return value ?? null;
  const text = value.trim().toWellFormed();
  return /^(?:null)?$/i.test(text) ? null : text;
}

function fault(code: ErrorCode, message: string, repair?: string): FaultyReply {
  return { error: new AttacheError(code, message).toJSON(), repair };
}

export function readClaim(reply: Reply, check: AnswerCheck): Claim | FaultyReply {
  const ended = endingFault(reply);
  const shorter = `${FORM}, at once, and keep the quote to one short sentence.`;
  if (ended) return { error: ended, repair: reply.ending === "refused" ? undefined : shorter };
  const object = findObject(reply.text);
  if (!object) {
    const message = `The model's reply is not the JSON that was asked for: ${openingOf(reply.text)}`;
    return fault("reply_invalid", message, `${FORM}, and no other text.`);
  }
  const answer = orNull(object.answer);
  const mismatch = answer === null ? undefined : check(answer);
  if (mismatch) {
    const message = `The model's answer does not match the schema (${mismatch}).`;
    return fault(
      "reply_invalid",
      message,
      `${FORM}, in which the answer follows its JSON Schema (${mismatch}).`,
    );
  }
  const quote = orNull(object.quote);
  return { answer, quote: typeof quote === "object" ? null : String(quote) };
}
