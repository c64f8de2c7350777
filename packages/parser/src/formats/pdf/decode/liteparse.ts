// PDFium is the last resort: it opens files that nothing else does, and finds rules, as pdf.js does not.
import type { LiteParseConfig, ParsedPage, ParseResult } from "@llamaindex/liteparse";
import { boxOf } from "../../../layout/box.ts";
import { emptyPage, type PageContent, type Span } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { withPassword } from "./decoder-errors.ts";
import type { PdfSource } from "./file/open-file.ts";
import { boxThrough, matrixOf, rightAngle } from "./paint/matrix.ts";

export interface RescuedPage {
  content: PageContent;
  isBlank: boolean;
}

/** Undefined if the addon does not load here, or cannot open the file. */
async function run(
  { bytes, password }: PdfSource,
  config: Partial<LiteParseConfig>,
): Promise<ParseResult | undefined> {
  // It hands bytes that start with anything else to LibreOffice, to be converted.
  const start = bytes.indexOf("%PDF-");
  if (start < 0) return undefined;
  const settings = { outputFormat: "text", ocrEnabled: false, quiet: true, ...config } as const;
  try {
    const { LiteParse } = await import("@llamaindex/liteparse");
    return await withPassword(password, (password) =>
      new LiteParse({ ...settings, password }).parse(bytes.subarray(start)),
    );
  } catch {
    return undefined;
  }
}

function toRescued(page: ParsedPage): RescuedPage {
  const { pageNum, width, height, textItems, vectorGraphics, contentBounds } = page;
  const spans = textItems.map((item): Span => {
    const rotation = rightAngle(item.rotation ?? 0);
    const size = Math.max(1, rotation % 180 === 0 ? item.height : item.width);
    const style = { size, font: "", bold: false, colour: "" };
    return { ...boxOf(item), text: cleanText(item.text), style, rotation };
  });
  const rules = (vectorGraphics?.lines ?? [])
    .filter((line) => (line.stroke ? line.strokeColor : line.fillColor) !== "ffffffff")
    .map(({ x1, y1, x2, y2 }) => boxThrough(matrixOf([]), [x1, y1, x2, y2]));
  const worded = spans.filter(({ text }) => text !== "");
  const content = { ...emptyPage(pageNum), width, height, rules, spans: worded };
  return { content, isBlank: contentBounds === undefined };
}

export async function countWithLiteparse(source: PdfSource): Promise<number | undefined> {
  return (await run(source, { maxPages: 0 }))?.totalPages;
}

export async function readWithLiteparse(
  source: PdfSource,
  pages: number[],
): Promise<Map<number, RescuedPage>> {
  if (pages.length === 0) return new Map();
  const result = await run(source, {
    targetPages: pages.join(","),
    continueOnPageError: true,
    preserveVerySmallText: true,
    extractVectorGraphics: true,
    extractContentBounds: true,
  });
  return new Map(result?.pages.map((page) => [page.pageNum, toRescued(page)]));
}
