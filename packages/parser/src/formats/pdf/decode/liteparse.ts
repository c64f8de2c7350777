import type { LiteParse, LiteParseConfig, ParseResult } from "@llamaindex/liteparse";
import type { PdfInput } from "../pdf-input.ts";
import { withPassword } from "./decoder-errors.ts";

let library: Promise<typeof import("@llamaindex/liteparse")> | undefined;

/**
 * Runs liteparse, which is PDFium in a native addon. Undefined if the addon does not load here or
 * cannot open the file; pdf.js then has its turn, and names the fault.
 */
async function run<T>(
  { bytes, password }: PdfInput,
  config: Partial<LiteParseConfig>,
  call: (parser: LiteParse, bytes: Buffer) => Promise<T>,
): Promise<T | undefined> {
  // It hands bytes that start with anything else to LibreOffice, to be converted.
  const start = bytes.indexOf("%PDF-");
  if (start < 0) return undefined;
  const settings = { outputFormat: "text", ocrEnabled: false, quiet: true, ...config } as const;
  try {
    library ??= import("@llamaindex/liteparse");
    const { LiteParse } = await library;
    return await withPassword(password, (password) =>
      call(new LiteParse({ ...settings, password }), bytes.subarray(start)),
    );
  } catch {
    return undefined;
  }
}

export function runLiteparse(
  input: PdfInput,
  config: Partial<LiteParseConfig>,
): Promise<ParseResult | undefined> {
  return run(input, config, (parser, bytes) => parser.parse(bytes));
}

/** Whether a page, drawn small, is all one colour. */
export async function looksBlank(input: PdfInput, page: number): Promise<boolean> {
  const pictures = await run(input, { dpi: 18 }, (parser, bytes) =>
    parser.screenshot(bytes, [page]),
  );
  return pictures?.[0]?.isSolidFill === true;
}

/** Everything that the layout uses, for the given pages. */
export function pageSettings(pages: number[]): Partial<LiteParseConfig> {
  return {
    targetPages: pages.join(","),
    continueOnPageError: true,
    preserveVerySmallText: true,
    extractTextMetadata: true,
    extractVectorGraphics: true,
    extractStructureTree: true,
    extractAnnotations: true,
    extractFormFields: true,
    extractContentBounds: true,
  };
}
