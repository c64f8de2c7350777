import type { PdfInput } from "../pdf-input.ts";
import { runFirstDecoder } from "./first-decoder.ts";
import { withSecondDecoder } from "./second-decoder.ts";

/** Opens the file without reading a page, which costs a small part of what one page does. */
export async function countPages(input: PdfInput): Promise<number> {
  const result = await runFirstDecoder(input, { maxPages: 0 });
  return result?.totalPages || withSecondDecoder(input, async (document) => document.numPages);
}
