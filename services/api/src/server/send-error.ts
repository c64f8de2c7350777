import type { Log } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import type { ErrorRequestHandler, Request, Response } from "express";

// Long enough for a client that reads only after it has sent to get to the answer.
const DISCARD_MS = 10_000;

function asAttacheError(error: unknown): AttacheError | undefined {
  if (error instanceof AttacheError) return error;
  if (error instanceof URIError) {
    return new AttacheError("invalid_request", "The path has an invalid percent escape.");
  }
  return undefined;
}

/** Closing on an unread body would reset the connection, and the client would miss the answer. */
function answer(request: Request, response: Response, body: object | undefined): void {
  if (request.complete || request.destroyed) return void response.json(body);
  const timer = setTimeout(() => request.destroy(), DISCARD_MS).unref();
  request.once("close", () => clearTimeout(timer));
  request.removeAllListeners("readable").resume();
  if (response.shouldKeepAlive) return void response.json(body);
  // The end of this answer closes the connection, so it waits for the end of the request.
  const bytes = Buffer.from(JSON.stringify(body) ?? "");
  response.type("json").set("Content-Length", String(bytes.length)).write(bytes);
  request.once("close", () => response.end());
}

/** The one place where errors become HTTP answers. */
export function sendError(log: Log): ErrorRequestHandler {
  return (thrown, request, response, _next) => {
    const { requestId, logged, errorBody } = response.locals;
    const known = asAttacheError(thrown);
    if (!known && !response.closed) {
      log.error({ err: thrown, request_id: requestId }, "unexpected error");
    }
    const error =
      known ??
      new AttacheError("internal_error", "Attache failed unexpectedly. Its log has the details.");
    logged.code = error.code;
    if (response.headersSent) return void response.destroy();
    const retryAfter = error.retryAfterSeconds ?? (error.code === "unavailable" ? 1 : undefined);
    if (error.retryable && retryAfter) response.set("Retry-After", String(retryAfter));
    const body = { error: { ...error.toJSON(), request_id: requestId } };
    answer(request, response.status(error.status), errorBody ? errorBody(body) : body);
  };
}
