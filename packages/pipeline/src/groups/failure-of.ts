import { AttacheError, type ErrorInfo } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Owner } from "../records/owner.ts";

/** Whether the fault lies with the store or the queue, so that the work only has to wait. */
export function isOutage(error: unknown): boolean {
  return error instanceof AttacheError && error.code === "unavailable";
}

/** An outage that shows only in something being absent. */
export function storeWasAway(): AttacheError {
  return new AttacheError("unavailable", "The store was out of reach.");
}

/** The failure to record for an error. An outage is thrown again, so that the job is repeated. */
export function failureOf({ log }: Context, owner: Owner, error: unknown): ErrorInfo {
  if (isOutage(error)) throw error;
  if (error instanceof AttacheError) return error.toJSON();
  log.error({ err: error, [`${owner.kind}_id`]: owner.id }, "unexpected error");
  const message = "Attache failed unexpectedly on this input. The server's log has the details.";
  return new AttacheError("internal_error", message).toJSON();
}
