import type { PageOrientationCorrection, ParsedPage } from "@llamaindex/liteparse";
import { emptyPage, type PageContent } from "../../../layout/page-content.ts";
import { count, prevailing } from "../../../layout/sequences.ts";
import { type PageRange, pagesOf } from "../page-ranges.ts";
import type { PdfInput } from "../pdf-input.ts";
import { countAstralCharacters } from "./astral-text.ts";
import { findScans } from "./find-scans.ts";
import { hasOverprint } from "./has-overprint.ts";
import { isGarbled, isSlanted, lengthOf, needsOtherText } from "./judge-text.ts";
import { pageSettings, runLiteparse } from "./liteparse.ts";
import { withPdfjs } from "./pdfjs.ts";
import type { PdfjsDocument } from "./pdfjs-types.ts";
import { readPdfjsPage } from "./read-pdfjs-page.ts";
import { replaceText } from "./replace-text.ts";
import { restoreCoveredText } from "./restore-covered-text.ts";
import { toPageContent } from "./to-page-content.ts";
import { rightAngle } from "./to-span.ts";

export interface DecodedPage {
  content: PageContent;
  /** Why the page's text, or most of it, is not in `content`. */
  loss?: "scanned" | "garbled" | "damaged";
  /** Whether liteparse failed, so that there are no styles, rules or tags. */
  isPlain?: boolean;
}

interface LiteparsePage {
  source: ParsedPage;
  content: PageContent;
  /** The degrees by which it was turned back to stand upright. */
  correction: number;
}

/** PDFium's number for a form whose pages are only a notice that another viewer is needed. */
const DYNAMIC_XFA = 2;

function prevailingRotation(page: PageContent): number {
  return prevailing(page.spans, (span) => span.rotation) ?? 0;
}

function liteparsePage(source: ParsedPage, correction = 0): [number, LiteparsePage] {
  return [source.pageNum, { source, content: toPageContent(source), correction }];
}

/** The decoder finds no words in sideways text, so such pages are read again, turned upright. */
async function turnSidewaysPages(
  input: PdfInput,
  pages: Map<number, LiteparsePage>,
): Promise<void> {
  const corrections = [...pages]
    .map(([page, { content }]) => ({ page, angle: prevailingRotation(content) }))
    .filter((correction): correction is PageOrientationCorrection => correction.angle !== 0);
  if (corrections.length === 0) return;
  const result = await runLiteparse(input, {
    ...pageSettings(corrections.map(({ page }) => page)),
    pageOrientationCorrections: corrections,
  });
  for (const source of result?.pages ?? []) {
    const correction = corrections.find(({ page }) => page === source.pageNum);
    pages.set(...liteparsePage(source, correction?.angle));
  }
}

/** Word boxes part slanted words, but cost too much to ask for on every page. */
async function partSlantedWords(input: PdfInput, pages: Map<number, LiteparsePage>): Promise<void> {
  const slanted = [...pages.values()]
    .filter(({ source, correction }) => correction === 0 && count(source.textItems, isSlanted) > 1)
    .map(({ content }) => content.number);
  if (slanted.length === 0) return;
  const result = await runLiteparse(input, { ...pageSettings(slanted), emitWordBoxes: true });
  for (const source of result?.pages ?? []) pages.set(...liteparsePage(source));
}

async function readAgain(document: PdfjsDocument, first: LiteparsePage): Promise<PageContent> {
  const { source, content, correction } = first;
  const second = await readPdfjsPage(document, content.number, correction);
  if (isGarbled(second)) return content;
  const lostAstral = countAstralCharacters(second) > countAstralCharacters(content);
  if (!lostAstral && !needsOtherText(source, content)) {
    return hasOverprint(source, content) ? restoreCoveredText(content, second.spans) : content;
  }
  const isWhole = lengthOf(second.spans) > 0.7 * lengthOf(content.spans);
  return isWhole ? replaceText(content, second.spans) : content;
}

async function readAlone(document: PdfjsDocument, number: number): Promise<PageContent> {
  const page = await readPdfjsPage(document, number, 0);
  const correction = rightAngle(prevailingRotation(page));
  return correction === 0 ? page : readPdfjsPage(document, number, correction);
}

/** pdf.js's reading of each page that liteparse failed on or may have got wrong. */
async function pdfjsReadings(
  input: PdfInput,
  range: PageRange,
  pages: Map<number, LiteparsePage>,
): Promise<Map<number, PageContent | undefined>> {
  const readings = new Map<number, PageContent | undefined>();
  const doubtful = pagesOf(range).filter((number) => {
    const first = pages.get(number);
    if (!first || range.mayHoldAstral) return true;
    return needsOtherText(first.source, first.content) || hasOverprint(first.source, first.content);
  });
  if (doubtful.length === 0) return readings;
  await withPdfjs(input, async (document) => {
    for (const number of doubtful) {
      const first = pages.get(number);
      const reading = first ? readAgain(document, first) : readAlone(document, number);
      readings.set(number, await reading.catch(() => undefined));
    }
  }).catch(() => undefined);
  return readings;
}

/** The content of the given pages, each from the decoder that reads it best. */
export async function decodePages(
  input: PdfInput,
  range: PageRange,
): Promise<{ pages: DecodedPage[]; isDynamicForm: boolean }> {
  const numbers = pagesOf(range);
  const result = await runLiteparse(input, pageSettings(numbers));
  const decoded = new Map(result?.pages.map((source) => liteparsePage(source)));
  await turnSidewaysPages(input, decoded);
  await partSlantedWords(input, decoded);
  const reread = await pdfjsReadings(input, range, decoded);
  const scans = await findScans(
    input,
    [...decoded].map(([number, first]) => ({
      ...first,
      content: reread.get(number) ?? first.content,
    })),
  );
  const pages = numbers.map((number): DecodedPage => {
    const first = decoded.get(number);
    const content = reread.get(number) ?? first?.content ?? emptyPage(number);
    if (isGarbled(content)) return { content: { ...content, spans: [] }, loss: "garbled" };
    if (first) return scans.has(number) ? { content, loss: "scanned" } : { content };
    return content.spans.length === 0 ? { content, loss: "damaged" } : { content, isPlain: true };
  });
  return { pages, isDynamicForm: result?.formType === DYNAMIC_XFA };
}
