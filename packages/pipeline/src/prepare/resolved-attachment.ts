import type { Placement } from "@attache/converter";
import { AttacheError, type AttachmentReport, type Document } from "@attache/protocol";
import type { Outcome } from "../records/attachment.ts";

/** An attachment that has ended. */
export interface ResolvedAttachment {
  id: string;
  outcome: Outcome;
  /** Where its Document or image lies. */
  key: string;
  /** Set when the content is already in memory, and need not be in the store. */
  document?: Document;
  imageBytes?: Buffer;
}

/** An attachment's failure, as the error of one place in a request. */
export function failureAt(param: string, name: string, outcome: Outcome): AttacheError | undefined {
  if (!outcome.error) return undefined;
  const { code, message } = outcome.error;
  return new AttacheError(code, `${name}: ${message}`, { param });
}

type Read = { document: Document; placement: Placement } | { error: AttacheError };

export function reportOf(
  param: string,
  filename: string,
  { content, cached = false }: Outcome,
  read: Read,
): AttachmentReport {
  const file = {
    filename,
    format: "document" in read ? read.document.format : null,
    bytes: content?.bytes ?? null,
    sha256: content?.sha256 ?? null,
  };
  if ("error" in read) {
    const error = read.error.toJSON();
    return { param, ...file, status: "failed", cached, tokens: 0, warnings: [], error };
  }
  const { document, placement } = read;
  // Node 20 takes 30 times as long over a literal that opens with a spread and then adds fields.
  return {
    param,
    ...file,
    status: placement.truncated ? "truncated" : "ok",
    cached,
    tokens: placement.tokens,
    warnings: [...document.warnings, ...placement.warnings],
    encoding: document.encoding,
    ocr: document.ocr,
    kept: placement.kept,
  };
}
