import { errorBody, Refusal } from "../sending/refusal.ts";
import { type Reply, readResponse, type Wire } from "./read-response.ts";
import { isOversizedBody } from "./reply-limits.ts";

/** A line of a provider's batch results. One with `lapsed` was never run. */
export type ResultLine = { id: string } & (
  | { reply: Reply; response: unknown; model?: string }
  | { refusal: Refusal }
  | { lapsed: "expired" | "cancelled" }
);

const STATUS_BY_KIND: Record<string, number> = {
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
  api_error: 500,
  server_error: 500,
  timeout_error: 504,
  request_timeout: 504,
  overloaded_error: 529,
  // Google's numbers for: unknown, deadline, no permission, exhausted, aborted, internal, unavailable.
  2: 500,
  4: 504,
  7: 403,
  8: 429,
  10: 500,
  13: 500,
  14: 503,
};

function statusOf(error: Wire): number {
  const kind = error.error?.type ?? error.errorCode ?? error.code ?? error.type;
  if (kind >= 400 && kind < 600) return Number(kind);
  return Object.hasOwn(STATUS_BY_KIND, kind) ? (STATUS_BY_KIND[kind] as number) : 400;
}

/** Reads a line from any target's batch service, or `{custom_id, response}` from a user's runner. */
export function readResultLine(line: Wire): ResultLine | undefined {
  const id = line?.custom_id ?? line?.key ?? line?.recordId;
  if (typeof id !== "string") return undefined;
  if (isOversizedBody(line.error ?? line.result?.error))
    return { id, refusal: new Refusal(400, errorBody(line.error ?? line.result.error)) };
  const kind = line.result?.type ?? line.error?.code;
  if (/^(?:batch_)?expired$/.test(kind)) return { id, lapsed: "expired" };
  if (/^(?:batch_)?cancell?ed$/.test(kind)) return { id, lapsed: "cancelled" };
  const status = line.response?.status_code;
  const response =
    line.result?.message ?? line.modelOutput ?? line.response?.body ?? line.response ?? line.body;
  const failure = line.error ?? response?.error ?? response;
  if (status >= 300) return { id, refusal: new Refusal(status, errorBody(failure)) };
  const error = line.result?.error ?? line.error ?? (response ? undefined : line.status);
  if (error) return { id, refusal: new Refusal(statusOf(error), errorBody(error)) };
  // A line of the batch file itself, given by mistake.
  if (!response || response.messages || (line.body && response.input)) return undefined;
  try {
    const reply = readResponse(response);
    const model = [response.model, response.modelVersion].find((name) => typeof name === "string");
    return { id, reply, model, response: reply.ending === "oversized" ? null : response };
  } catch (refusal) {
    return { id, refusal: refusal as Refusal };
  }
}
