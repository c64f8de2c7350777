import { AttacheError, type ErrorCode, STATUS_BY_CODE } from "@attache/protocol";
import { schemaRef } from "./component-schemas.ts";
import { header } from "./operation-parts.ts";

const MEANINGS: Record<ErrorCode, string> = {
  invalid_request: "The body, query or path is malformed.",
  unsupported_part: "A content part is of a kind that cannot be sent, such as audio.",
  file_id_unsupported: "A file_id was given in place of file_url or file_data.",
  tool_pairing: "A tool result lacks its call, or a call its result.",
  url_not_allowed: "A URL is not https, has credentials or names a private host.",
  unsupported_by_target: "The target cannot take something in the request.",
  unauthorized: "The API key is missing or wrong.",
  forbidden: "A server without keys refused the Host, or another site's page.",
  not_found: "There is no such batch or file.",
  conflict: "The batch's state, or an earlier use of the Idempotency-Key, rules this out.",
  cancelled: "The request was stopped before it finished.",
  not_asked: "In an answer: no run has asked this yet.",
  too_large: "A limit was passed. The message names it and its setting.",
  fetch_failed: "A file could not be downloaded.",
  unsupported_format: "A file is of a format that cannot be read.",
  encrypted: "A file needs a password, or another one.",
  corrupt_file: "A file is damaged.",
  no_text: "A file holds no text.",
  parse_timeout: "Reading a file took too long.",
  parse_crashed: "Reading a file ended its parser, or took too much memory.",
  over_budget: "The request exceeds its token budget even without the files' text.",
  overloaded: "The server is full. Try again after Retry-After.",
  internal_error: "Attache failed unexpectedly. Its log has the details.",
  upstream_failed: "The model server did not answer, or refused a batch's call.",
  cost_limit: "Why a run stopped: its next call could have passed `max_cost`.",
  reply_cut_off: "In an answer: the model's reply reached its limit of tokens.",
  reply_refused: "In an answer: the model declined.",
  reply_invalid: "In an answer: the reply is not the JSON that was asked for.",
  unavailable: "The server, its queue or its store is not ready, or the gateway is not set up.",
  timeout: "The call took too long. A batch has no such limit.",
};

const RETRY_AFTER = { "Retry-After": header("Seconds to wait, if a retry can help.", "integer") };
const HEADERS_BY_STATUS: Record<number, object> = {
  401: { "WWW-Authenticate": header("`Bearer`.") },
  429: RETRY_AFTER,
  503: RETRY_AFTER,
};

/** What any route under `/v1` may answer. */
export const COMMON_ERRORS = [400, 401, 403, 500, 503];
/** What a route that reads files while the caller waits may answer. */
export const CALL_ERRORS = [...COMMON_ERRORS, 413, 422, 429, 504];

const codesOf = (status: number) =>
  (Object.keys(MEANINGS) as ErrorCode[]).filter((code) => STATUS_BY_CODE[code] === status);

function errorResponse(status: number): object {
  const codes = codesOf(status);
  const examples = codes.map((code) => {
    const error = new AttacheError(code, MEANINGS[code]).toJSON();
    return [code, { summary: code, value: { error: { ...error, request_id: "req_example" } } }];
  });
  return {
    description: codes.map((code) => `- \`${code}\`: ${MEANINGS[code]}`).join("\n"),
    headers: {
      "X-Request-Id": { $ref: "#/components/headers/RequestId" },
      ...HEADERS_BY_STATUS[status],
    },
    content: {
      "application/json": { schema: schemaRef("Error"), examples: Object.fromEntries(examples) },
    },
  };
}

export function errorResponses(): Record<string, object> {
  const statuses = [...new Set(Object.values(STATUS_BY_CODE))];
  return Object.fromEntries(statuses.map((status) => [`Error${status}`, errorResponse(status)]));
}

export function errors(...statuses: number[]): Record<string, object> {
  return Object.fromEntries(
    statuses.map((status) => [status, { $ref: `#/components/responses/Error${status}` }]),
  );
}
