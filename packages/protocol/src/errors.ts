/** Every error code, with the HTTP status that carries it. */
export const STATUS_BY_CODE = {
  invalid_request: 400,
  unsupported_part: 400,
  file_id_unsupported: 400,
  tool_pairing: 400,
  url_not_allowed: 400,
  unsupported_by_target: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  cancelled: 409,
  not_asked: 409,
  too_large: 413,
  fetch_failed: 422,
  unsupported_format: 422,
  encrypted: 422,
  corrupt_file: 422,
  no_text: 422,
  parse_timeout: 422,
  parse_crashed: 422,
  over_budget: 422,
  cost_limit: 422,
  overloaded: 429,
  internal_error: 500,
  upstream_failed: 502,
  reply_cut_off: 502,
  reply_refused: 502,
  reply_invalid: 502,
  unavailable: 503,
  timeout: 504,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

/** An error as it crosses a process boundary, lies in the store or appears in a result. */
export interface ErrorInfo {
  type: string;
  code: ErrorCode;
  message: string;
  param: string | null;
}

export interface ErrorDetails {
  /** The path of the input at fault, such as `messages[1].content[0]`. */
  param?: string | null;
  /** Whether the same call may succeed later. */
  retryable?: boolean;
  retryAfterSeconds?: number;
  cause?: unknown;
}

const TRANSIENT_CODES: ReadonlySet<ErrorCode> = new Set(["overloaded", "unavailable", "timeout"]);

function typeOfStatus(status: number): string {
  if (status === 401) return "authentication_error";
  if (status === 403) return "permission_error";
  if (status === 429) return "rate_limit_error";
  return status >= 500 ? "server_error" : "invalid_request_error";
}

/** The one error class. Its message names the cause and the remedy, and is safe to show. */
export class AttacheError extends Error {
  override readonly name: string = "AttacheError";
  readonly code: ErrorCode;
  readonly param: string | null;
  readonly retryable: boolean;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.param = details.param ?? null;
    this.retryable = details.retryable ?? TRANSIENT_CODES.has(code);
    this.retryAfterSeconds = details.retryAfterSeconds;
  }

  static from(info: ErrorInfo): AttacheError {
    return new AttacheError(info.code, info.message, { param: info.param });
  }

  get status(): number {
    return STATUS_BY_CODE[this.code];
  }

  /** The same error, placed at a path of the request. */
  at(param: string): AttacheError {
    const { retryable, retryAfterSeconds, cause } = this;
    return new AttacheError(this.code, this.message, {
      param,
      retryable,
      retryAfterSeconds,
      cause,
    });
  }

  toJSON(): ErrorInfo {
    const { code, message, param } = this;
    return { type: typeOfStatus(this.status), code, message, param };
  }
}

/** A parser's message asks for the `password` field. This words it for a caller that has another way. */
export function withPasswordFrom<Fault extends { message: string }>(
  source: string | undefined,
  fault: Fault,
): Fault {
  const message = fault.message.replace(/(?:the file's )?`password`(?: field)?/g, source ?? "$&");
  return { ...fault, message };
}
