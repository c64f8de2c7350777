import { readTooLong, saidByAny, type TooLong } from "@attache/models";
import { AttacheError } from "@attache/protocol/core";
import { type Refusal, TIMED_OUT } from "./refusal.ts";

/** `doubt` fails the call, as `fail` does, but the key or the address may be to blame. */
type Kind = "stop" | "wait" | "retry" | "fail" | "doubt" | "drop_format";

export type Remedy = { kind: Kind; error: AttacheError } | { kind: "shorten"; tooLong: TooLong };

/** The key of a server that is no known provider's. */
export const OWN_KEY_NAME = "ATTACHE_UPSTREAM_KEY";

const BAD_KEY = saidByAny("badKey");
const NO_CREDIT = saidByAny("noCredit");
const NO_FORMAT = saidByAny("noFormat");
const NO_MODEL = /model_not_found|invalid model|not a valid model/i;
const REFUSED = "The model server refused the request";
const CHECK_SERVER = "Check its address, and that it is running.";
const AWAIT_CREDIT = "Run it again when there is more.";
const CHECK_NAME = "Check the model's name and the address.";
const CHECK_ADDRESS = "If that holds for every file, check the address.";

function keyRefused(status: number, keyName: string): AttacheError {
  const note =
    keyName === OWN_KEY_NAME ? " A variable such as OPENAI_API_KEY goes only to its provider." : "";
  // The provider's own words are left out, since they may hold part of the key.
  const message = `The provider refused the key (HTTP ${status}). Check ${keyName}.${note}`;
  return new AttacheError("upstream_failed", message);
}

/**
 * What to do about a refusal. `keyName` is the setting that holds the key, and `hasAnswered` says
 * that the address has proved right.
 */
export function remedyFor(refusal: Refusal, keyName = "the key", hasAnswered = false): Remedy {
  const { status, message, waitMs, isWebPage } = refusal;
  const said = status > 0 ? `HTTP ${status}${message && `: ${message}`}` : message;
  const remedy = (kind: Kind, what: string, advice = "") => {
    const text = `${what} (${said}).${advice && ` ${advice}`}`;
    return { kind, error: new AttacheError("upstream_failed", text) };
  };
  // A page's words are not a provider's, and may be the document's own.
  const body = isWebPage ? "" : refusal.body;
  if (body === TIMED_OUT) {
    const text =
      "The model did not answer in time. If it is slow, raise ATTACHE_MODEL_TIMEOUT, or --timeout of attache ask.";
    return { kind: "retry", error: new AttacheError("timeout", text) };
  }
  if (status === 0) return remedy("retry", "The model server did not answer", CHECK_SERVER);
  // OpenRouter counts the calls under way against the credit.
  if (status === 402 && waitMs !== undefined)
    return remedy("wait", "The account stayed short of credit");
  if (status === 402 || NO_CREDIT.test(body))
    return remedy("stop", "The account has no credit or quota left", AWAIT_CREDIT);
  if (status === 401 || BAD_KEY.test(body))
    return { kind: "stop", error: keyRefused(status, keyName) };
  const isAstray = status === 404 || status === 405 || (status >= 300 && status < 400);
  if (NO_MODEL.test(body) || (isAstray && !(isWebPage && hasAnswered)))
    return remedy("stop", "The server has no such model or route", CHECK_NAME);
  // Moderation and firewalls object to one document, and let the others pass.
  if (status === 403)
    return remedy("doubt", REFUSED, `If it refuses every file, check ${keyName}.`);
  if (status < 400 || isAstray)
    return remedy("doubt", "The server gave no model's reply", CHECK_ADDRESS);
  const tooLong = readTooLong(body);
  if (tooLong) return { kind: "shorten", tooLong };
  // No wait helps a request that is larger than the account's tokens for a minute.
  if (status === 413 || (status === 429 && /request too large/i.test(body)))
    return { kind: "shorten", tooLong: {} };
  if ([429, 503, 529].includes(status)) return remedy("wait", "The model server stayed busy");
  if (NO_FORMAT.test(body)) return remedy("drop_format", REFUSED);
  if (status >= 500 || status === 408 || status === 409)
    return remedy("retry", "The model server failed");
  return remedy("fail", REFUSED);
}

const NEVER_SENT =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|UNABLE_TO_VERIFY|EPROTO|ERR_SSL_WRONG/;

/** Whether no connection came about. */
export const isUnreachable = ({ status, body }: Refusal): boolean =>
  status === 0 && NEVER_SENT.test(body);

/** Whether the model may have worked on a call whose reply never came. */
export function mayBeBilled(refusal: Refusal): boolean {
  const { status, isWebPage, usage } = refusal;
  // A proxy that lost the provider's reply answers 504 or 524, or 502 with a page of its own.
  if (usage || status === 504 || status === 524) return true;
  if (isWebPage) return status === 502;
  return status < 300 && !isUnreachable(refusal);
}
