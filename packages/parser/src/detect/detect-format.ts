import { AttacheError, type Limits } from "@attache/protocol/core";
import { detectCompound } from "./detect-compound.ts";
import { detectText } from "./detect-text.ts";
import type { Detected } from "./format.ts";
import { nameKindOf } from "./name-hint.ts";
import { refuseKnown } from "./refusals.ts";
import { signatureOf } from "./signature.ts";

const PDF_SEARCH_BYTES = 4096;

/** Finds a file's format in its bytes. The name only breaks ties between kinds of text. */
export async function detectFormat(
  bytes: Buffer,
  filename: string,
  limits: Limits,
): Promise<Detected> {
  if (bytes.length === 0) {
    throw new AttacheError("no_text", "The file is empty. Check that its content was sent.");
  }
  const signature = signatureOf(bytes);
  if (signature === "zip") return (await import("./detect-zip.ts")).detectZip(bytes, limits);
  if (signature === "compound") return detectCompound(bytes);
  if (signature !== undefined) return signature;

  const text = detectText(bytes, nameKindOf(filename));
  if (text === "eml" || text === "mbox") return text;
  if (isPdfAfterJunk(bytes)) return "pdf";
  refuseKnown(bytes);
  if (looksBinary(bytes)) await (await import("./refuse-binary.ts")).refuseBinary(bytes);
  return text;
}

/** Servers and mail gateways put bytes before a PDF. Text that quotes one does not end like one. */
function isPdfAfterJunk(bytes: Buffer): boolean {
  const head = bytes.toString("latin1", 0, PDF_SEARCH_BYTES);
  if (/^[\s\0\xEF\xBB\xBF]*%PDF-\d/.test(head)) return true;
  const tail = bytes.toString("latin1", Math.max(0, bytes.length - PDF_SEARCH_BYTES));
  const [, rest] = /^.*(?:startxref\s*\d*\s*(?:%%EOF)?|>>\s*%%EOF)(.*)$/s.exec(tail) ?? [];
  if (rest === undefined) return false;
  if (/^[\s\0]*$/.test(rest)) return bytes.includes("%PDF-");
  return /%PDF-\d/.test(head) && looksBinary(bytes);
}

function looksBinary(bytes: Buffer): boolean {
  const head = bytes.subarray(0, PDF_SEARCH_BYTES);
  const isUtf16 = /^(?:\xFF\xFE|\xFE\xFF)/.test(head.toString("latin1", 0, 2));
  return !isUtf16 && head.some((byte) => byte < 0x09);
}
