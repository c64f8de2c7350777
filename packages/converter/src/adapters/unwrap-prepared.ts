import { AttacheError, type PreparedRequest, type Target } from "@attache/protocol";
import type { WireRequest } from "../targets/registry.ts";

/** What an adapter needs of a prepared request. */
export type Prepared = Pick<PreparedRequest, "target" | "model" | "request">;

export function unwrapPrepared<Name extends Target>(
  { target, model, request }: Prepared,
  expected: Name,
): { model: string; request: WireRequest<Name> } {
  if (target !== expected) {
    const message = `The request was prepared for ${target}. Prepare it with the target ${expected}.`;
    throw new AttacheError("invalid_request", message, { param: "target" });
  }
  if (model === null) {
    const message = "The SDK needs a model. Name one in the request.";
    throw new AttacheError("invalid_request", message, { param: "model" });
  }
  if (request === undefined) {
    const message = "The request was split. Pass each of its `parts`, as { ...prepared, ...part }.";
    throw new AttacheError("invalid_request", message, { param: "parts" });
  }
  return { model, request: request as WireRequest<Name> };
}
