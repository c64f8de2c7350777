import { tooLarge, type Warning } from "@attache/protocol/core";
import { draftPage } from "../../layout/draft-page.ts";
import { sum } from "../../layout/sequences.ts";
import type { Content } from "../../model/blocks.ts";
import { mayHoldAstralText } from "./decode/astral-text.ts";
import { countPages } from "./decode/count-pages.ts";
import { type DecodedPage, decodePages } from "./decode/decode-pages.ts";
import { joinPdfRanges, type RangeReading } from "./join-ranges.ts";
import type { PageNotice } from "./page-notices.ts";
import { type PageRange, pageRanges } from "./page-ranges.ts";
import type { PdfInput } from "./pdf-input.ts";

const FILE_TYPE = "/EmbeddedFile";
const DYNAMIC_FORM: Warning = {
  code: "pdf_dynamic_form",
  message: "The PDF is a dynamic XFA form, whose fields were not read. Print it to a new PDF.",
};
const EMBEDDED_FILES: Warning = {
  code: "pdf_embedded_files",
  message: "The PDF holds other files, which were not read. Send them on their own if they matter.",
};

/** Checks the password and the page limit, without reading a page. */
export async function planPdfRanges(input: PdfInput): Promise<PageRange[]> {
  const pageCount = await countPages(input);
  if (pageCount > input.limits.pages) throw tooLarge("The PDF", "pages", input.limits);
  const mayHoldAstral = mayHoldAstralText(input.bytes);
  return pageRanges(pageCount).map((range) => ({ ...range, mayHoldAstral }));
}

function goesToOcr({ loss }: DecodedPage, ocr: PdfInput["ocr"]): boolean {
  return ocr === "force" || (ocr === "auto" && (loss === "scanned" || loss === "garbled"));
}

function noticesOf(page: DecodedPage, ocr: PdfInput["ocr"]): PageNotice[] {
  const loss = goesToOcr(page, ocr) ? undefined : page.loss;
  const kind = page.isPlain ? "plain" : loss;
  return kind ? [{ page: page.content.number, kind }] : [];
}

/** Lays out some pages. Each page's draft depends on that page alone. */
export async function readPdfRange(input: PdfInput, range: PageRange): Promise<RangeReading> {
  const { pages, isDynamicForm } = await decodePages(input, range);
  const warnings: Warning[] = [];
  if (range.first === 1 && isDynamicForm) warnings.push(DYNAMIC_FORM);
  if (range.first === 1 && holdsFiles(input.bytes)) warnings.push(EMBEDDED_FILES);
  return {
    pages: pages.map(({ content }) => draftPage(content)),
    characters: sum(pages, ({ content }) =>
      sum(content.spans, (span) => (span.hidden ? 0 : span.text.length)),
    ),
    warnings,
    scannedPages: pages
      .filter((page) => goesToOcr(page, input.ocr))
      .map(({ content }) => content.number),
    notices: pages.flatMap((page) => noticesOf(page, input.ocr)),
  };
}

/** A stream's dictionary is never compressed or encrypted, so its type shows in the bytes. */
function holdsFiles(bytes: Buffer): boolean {
  for (let at = bytes.indexOf(FILE_TYPE); at >= 0; at = bytes.indexOf(FILE_TYPE, at + 1)) {
    if (/Type\s*$/.test(bytes.toString("latin1", Math.max(0, at - 8), at))) return true;
  }
  return false;
}

export const readPdf = async (input: PdfInput): Promise<Content> => {
  const readings: RangeReading[] = [];
  for (const range of await planPdfRanges(input)) readings.push(await readPdfRange(input, range));
  return joinPdfRanges(readings, input);
};
