import type { PdfInput } from "../pdf-input.ts";
import { runLiteparse } from "./liteparse.ts";
import { withPdfjs } from "./pdfjs.ts";

/** Opens the file without reading a page, which costs a small part of what one page does. */
export async function countPages(input: PdfInput): Promise<number> {
  const result = await runLiteparse(input, { maxPages: 0 });
  return result?.totalPages || withPdfjs(input, async (document) => document.numPages);
}
