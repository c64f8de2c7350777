import { readTooLong, type TooLong } from "@attache/models";
import { AttacheError } from "@attache/protocol/core";

/** A provider's no, from HTTP or from a line of a batch's results. Status 0 is no answer at all. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: string;
  /** How long it asked to be left alone. */
  readonly waitMs: number | undefined;

  constructor(status: number, body: string, header: (name: string) => unknown = () => undefined) {
    super(messageIn(body));
    this.status = status;
    this.body = body;
    this.waitMs = waitIn(header, body);
  }
}

export type Remedy =
  | { kind: "stop" | "wait" | "retry" | "fail" | "drop_format"; error: AttacheError }
  | { kind: "shorten"; tooLong: TooLong };

const LONGEST_MESSAGE = 400;
const BAD_KEY = /API_KEY_INVALID|API key not valid|invalid_api_key|authentication_error/;
const NO_CREDIT =
  /insufficient_quota|billing_(?:error|hard_limit|not_active)|credit balance is too low|insufficient (?:balance|credits)|credits are depleted|API usage limits|PerDay/i;
const NO_MODEL = /model_not_found|invalid model|not a valid model/i;
const NO_FORMAT =
  /response_?format|json_?schema|output_(?:config|format)|structured output|JSON mode|grammar|invalid schema/i;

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

/** What to do about a refusal. `keyName` is the setting that holds the key. */
export function remedyFor({ status, body, message }: Refusal, keyName = "the key"): Remedy {
  const said = status > 0 ? `HTTP ${status}${message && `: ${message}`}` : message;
  const remedy = (kind: Exclude<Remedy["kind"], "shorten">, what: string, advice = "") => {
    const error = new AttacheError(
      "upstream_failed",
      `${what} (${said}).${advice && ` ${advice}`}`,
    );
    return { kind, error };
  };
  if (status === 0) {
    return remedy(
      "retry",
      "The model server did not answer",
      "Check its address, and that it is running.",
    );
  }
  if (status === 402 || NO_CREDIT.test(body)) {
    return remedy(
      "stop",
      "The account has no credit or quota left",
      "Run it again when there is more.",
    );
  }
  if (status === 401 || status === 403 || BAD_KEY.test(body)) {
    // A provider may repeat part of the key.
    const told = status === 403 ? said : `HTTP ${status}`;
    const text = `The provider refused the key (${told}). Check ${keyName}.`;
    return { kind: "stop", error: new AttacheError("upstream_failed", text) };
  }
  if (status === 404 || status === 405 || status < 400 || NO_MODEL.test(body)) {
    return remedy(
      "stop",
      "The server has no such model or route",
      "Check the model's name and the address.",
    );
  }
  const tooLong = readTooLong(body);
  if (tooLong) return { kind: "shorten", tooLong };
  // No wait helps a request that is larger than the account's tokens for a minute.
  if (status === 413 || (status === 429 && /request too large/i.test(body))) {
    return { kind: "shorten", tooLong: {} };
  }
  if ([429, 503, 529].includes(status)) return remedy("wait", "The model server stayed busy");
  if (NO_FORMAT.test(body)) return remedy("drop_format", "The model server refused the request");
  if (status >= 500 || status === 408 || status === 409)
    return remedy("retry", "The model server failed");
  return remedy("fail", "The model server refused the request");
}
