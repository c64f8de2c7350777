import type { AttachmentReport, Target, Warning } from "@attache/protocol";
import type { Piece } from "./template.ts";

/** One provider request, whose document texts and images are still references. */
export interface AssembledPart {
  pieces: Piece[];
  attachments: AttachmentReport[];
  inputTokens: number;
}

/**
 * A prepared request as it is stored. One that was split has `parts` and no `pieces`, and its
 * reports and tokens are those of all its parts together.
 */
export interface AssembledRequest extends AssembledPart {
  target: Target;
  model: string | null;
  warnings: Warning[];
  parts?: AssembledPart[];
}

/** The provider requests that it stands for. An export writes `suffix` after the request's id. */
export function providerRequestsOf(
  assembled: AssembledRequest,
): (AssembledPart & { suffix: string })[] {
  const { pieces, attachments, inputTokens, parts } = assembled;
  if (!parts) return [{ pieces, attachments, inputTokens, suffix: "" }];
  return parts.map((part, index) => ({ ...part, suffix: `-p${index + 1}` }));
}
