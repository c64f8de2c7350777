import { tooLarge, type Warning } from "@attache/protocol/core";
import { joinBlocks } from "../../model/markdown/index.ts";
import type { Reading, ReadSection } from "../../reading.ts";
import { mayHoldAstralText } from "./decode/astral-text.ts";
import { countPages } from "./decode/count-pages.ts";
import { type DecodedPage, decodePages } from "./decode/decode-pages.ts";
import { joinPdfRanges, type RangeReading } from "./join-ranges.ts";
import { noteFor, type PageNotice } from "./page-notices.ts";
import { type PageRange, pageRanges } from "./page-ranges.ts";
import type { PdfInput } from "./pdf-input.ts";
import { writePage } from "./write-page.ts";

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

function readPage(
  page: DecodedPage,
  ocr: PdfInput["ocr"],
): { section: ReadSection; notice?: PageNotice } {
  const { number } = page.content;
  const text = writePage(page.content);
  const loss = goesToOcr(page, ocr) ? undefined : page.loss;
  const markdown = joinBlocks([text, loss && noteFor({ page: number, kind: loss })]);
  const kind = page.isPlain ? "plain" : loss;
  return {
    section: { kind: "page", number, markdown },
    notice: kind && { page: number, kind, isEmpty: text === "" },
  };
}

/** Reads some pages. Each page's text depends on that page alone. */
export async function readPdfRange(input: PdfInput, range: PageRange): Promise<RangeReading> {
  const { pages, isDynamicForm } = await decodePages(input, range);
  const read = pages.map((page) => readPage(page, input.ocr));
  const warnings: Warning[] = [];
  if (range.first === 1 && isDynamicForm) warnings.push(DYNAMIC_FORM);
  if (range.first === 1 && holdsFiles(input.bytes)) warnings.push(EMBEDDED_FILES);
  return {
    format: "pdf",
    sections: read.map(({ section }) => section),
    warnings,
    scannedPages: pages
      .filter((page) => goesToOcr(page, input.ocr))
      .map(({ content }) => content.number),
    notices: read.flatMap(({ notice }) => notice ?? []),
  };
}

/** A stream's dictionary is never compressed or encrypted, so its type shows in the bytes. */
function holdsFiles(bytes: Buffer): boolean {
  for (let at = bytes.indexOf(FILE_TYPE); at >= 0; at = bytes.indexOf(FILE_TYPE, at + 1)) {
    if (/Type\s*$/.test(bytes.toString("latin1", Math.max(0, at - 8), at))) return true;
  }
  return false;
}

export const readPdf = async (input: PdfInput): Promise<Reading> => {
  const readings: RangeReading[] = [];
  for (const range of await planPdfRanges(input)) readings.push(await readPdfRange(input, range));
  return joinPdfRanges(readings);
};
