import type { AssembledRequest } from "./assembled-request.ts";
import type { Piece } from "./template.ts";

/** The JSON that stands before and after `framedPieces` in a prepared request. */
export function framePrepared(
  { target, model, attachments, warnings, inputTokens, parts }: AssembledRequest,
  leadingFields: object = {},
): [before: string, after: string] {
  const before = JSON.stringify({ ...leadingFields, target, model }).slice(0, -1);
  const after = JSON.stringify({ attachments, warnings, input_tokens: inputTokens }).slice(1);
  return [`${before},"${parts ? "parts" : "request"}":`, `,${after}`];
}

/** The JSON of a prepared request's `request`, or of its `parts`. */
export function framedPieces(assembled: AssembledRequest, omitRequest = false): Piece[] {
  if (!assembled.parts) return omitRequest ? ["{}"] : assembled.pieces;
  const parts = assembled.parts.flatMap(({ pieces, attachments, inputTokens }, index) => [
    `${index === 0 ? "[" : ","}{"request":`,
    ...(omitRequest ? ["{}"] : pieces),
    `,${JSON.stringify({ attachments, input_tokens: inputTokens }).slice(1)}`,
  ]);
  return [...parts, "]"];
}
