import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { PdfInput } from "../pdf-input.ts";
import { openingError, withPassword } from "./decoder-errors.ts";
import type { PdfjsDocument } from "./pdfjs-types.ts";

/** Where the pdf.js that pdf-parse uses keeps the maps of CJK encodings. */
export function cmapsFolder(): string {
  const pdfParse = createRequire(import.meta.url).resolve("pdf-parse");
  return `${dirname(createRequire(pdfParse).resolve("pdfjs-dist/package.json"))}/cmaps/`;
}

const { push } = Array.prototype;
const { parse, stringify } = JSON;

/** Loading pdf.js swaps these for slow polyfills, at the cost of every later file in the process. */
function restoreBuiltIns(): void {
  Object.assign(JSON, { parse, stringify });
  Object.assign(Array.prototype, { push });
}

async function open(input: PdfInput): Promise<PdfjsDocument> {
  // pdf.js takes this class from a native addon, and needs it to load but not to read text.
  (globalThis as { DOMMatrix?: unknown }).DOMMatrix ??= class {};
  const { PDFParse } = await import("pdf-parse");
  const settings = { cMapUrl: cmapsFolder(), isEvalSupported: false, verbosity: 0 };
  return withPassword(input.password, (password) => {
    const parser = new PDFParse({ ...settings, data: input.bytes, password });
    // Its public methods give text without positions. The version is pinned.
    return (parser as unknown as { load(): Promise<PdfjsDocument> }).load();
  }).catch((error: unknown) => {
    throw openingError(error, input);
  });
}

/** Opens the file with pdf-parse, which is pdf.js. Loading it is slow, so few files come here. */
export async function withPdfjs<T>(
  input: PdfInput,
  read: (document: PdfjsDocument) => Promise<T>,
): Promise<T> {
  const document = await open(input).finally(restoreBuiltIns);
  try {
    return await read(document);
  } finally {
    await document.destroy();
  }
}
