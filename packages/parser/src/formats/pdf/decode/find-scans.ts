import type { PageComplexityStats, ParsedPage } from "@llamaindex/liteparse";
import { centreY } from "../../../layout/box.ts";
import type { PageContent, Span } from "../../../layout/page-content.ts";
import type { PdfInput } from "../pdf-input.ts";
import { lengthOf } from "./judge-text.ts";
import { looksBlank, runLiteparse } from "./liteparse.ts";
import { drawnArea, hasUnexplainedContent } from "./unexplained-content.ts";

interface Page {
  source: ParsedPage;
  content: PageContent;
}

/** Fewer characters than this between the margins are a stamp, not the page's text. */
const FEW_CHARACTERS = 20;
const MARGIN = 0.1;
/** Stamps are set small. Type of this size is a title, over a picture that is meant as one. */
const TITLE_SIZE = 16;
/** Curved shapes enough for a paragraph of letters. */
const MANY_OUTLINES = 150;

/** Whether something is drawn on a page that has next to no text. */
function isSparse({ source, content: { spans, height } }: Page): boolean {
  const isInBody = (span: Span): boolean =>
    span.rotation === 0 && centreY(span) > MARGIN * height && centreY(span) < (1 - MARGIN) * height;
  return source.contentBounds !== undefined && lengthOf(spans.filter(isInBody)) < FEW_CHARACTERS;
}

/** Stamping tools wrap the old page in a form object, whose pictures the decoder does not count. */
function hidesPicture({ source, content }: Page): boolean {
  const fillsPage = drawnArea(source) > 0.9 * source.width * source.height;
  return fillsPage && hasUnexplainedContent(source, content);
}

async function isScan(
  input: PdfInput,
  page: Page,
  pictures?: PageComplexityStats,
): Promise<boolean> {
  const { spans, drawings, number } = page.content;
  const isPicture = pictures && (pictures.fullPageImage || pictures.imageCoverage > 0.5);
  if (spans.length === 0) return isPicture || !(await looksBlank(input, number));
  if (drawings.length >= MANY_OUTLINES) return true;
  const hasTitle = spans.some((span) => span.style.size >= TITLE_SIZE && span.rotation === 0);
  return !hasTitle && (isPicture || hidesPicture(page));
}

/** The pages whose text is a picture or outlines. Ordinary pages are not looked at again. */
export async function findScans(input: PdfInput, pages: Page[]): Promise<Set<number>> {
  const scans = new Set<number>();
  const sparse = pages.filter(isSparse);
  if (sparse.length === 0) return scans;
  const result = await runLiteparse(input, {
    targetPages: sparse.map(({ content }) => content.number).join(","),
    includeComplexity: true,
    continueOnPageError: true,
  });
  for (const page of sparse) {
    const { number } = page.content;
    const pictures = result?.pages.find(({ pageNum }) => pageNum === number)?.complexity;
    if (await isScan(input, page, pictures)) scans.add(number);
  }
  return scans;
}
