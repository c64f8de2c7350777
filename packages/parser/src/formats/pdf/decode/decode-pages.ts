import { emptyPage, type PageContent } from "../../../layout/page-content.ts";
import { sum } from "../../../sequences.ts";
import { type PageRange, pagesOf } from "../page-ranges.ts";
import type { PdfInput } from "../pdf-input.ts";
import { type Bound, PastBound } from "./file/bounds.ts";
import { openFile, type PdfFile } from "./file/open-file.ts";
import { isGarbled } from "./is-garbled.ts";
import { isScan, isTypedOverScan } from "./is-scan.ts";
import { countWithLiteparse, type RescuedPage, readWithLiteparse } from "./liteparse.ts";
import { withPdfjs } from "./pdfjs.ts";
import type { PdfjsDocument } from "./pdfjs-types.ts";
import { readPdfjsPage } from "./read-pdfjs-page.ts";
import { replaceText } from "./replace-text.ts";
import { type PaintedPage, prevailingRotation, toPageContent } from "./to-page-content.ts";

export interface DecodedPage extends PaintedPage {
  /** Why the page's text, or most of it, is not in `content`. */
  loss?: "scanned" | "garbled" | "damaged" | Bound;
  /** Whether only the libraries could read it, so that there are no styles, marks or tags. */
  isPlain?: boolean;
}

/** PDFium's text is taken if pdf.js finds less than this share of it. */
const LEAST_SHARE = 0.9;

export async function countPages(input: PdfInput): Promise<number> {
  const count = (await openFile(input))?.pages.length ?? (await countWithLiteparse(input));
  return count || withPdfjs(input, async (document) => document.numPages);
}

function unpainted(content: PageContent, turn = 0): PaintedPage {
  return { content, turn, images: [], shapes: [], doubtful: [] };
}

/** Undefined for a page that is damaged, or uses something that is not known here. */
async function readPage(
  input: PdfInput,
  file: PdfFile | undefined,
  number: number,
): Promise<DecodedPage | undefined> {
  const page = file?.pages[number - 1];
  if (!page) return undefined;
  try {
    const painted = toPageContent(page, file.catalog, number);
    const isScanned = isScan(painted) || (await isTypedOverScan(input, painted));
    return isScanned ? { ...painted, loss: "scanned" } : painted;
  } catch (error) {
    // A page that is past a bound here would hold up a library until the deadline.
    if (!(error instanceof RangeError)) return undefined;
    const page = unpainted(emptyPage(number));
    return { ...page, loss: error instanceof PastBound ? error.bound : "damaged" };
  }
}

async function readAlone(document: PdfjsDocument, number: number): Promise<DecodedPage> {
  const asStored = await readPdfjsPage(document, number, 0);
  const turn = prevailingRotation(asStored.spans);
  return unpainted(turn === 0 ? asStored : await readPdfjsPage(document, number, turn), turn);
}

async function readAgain(document: PdfjsDocument, page: DecodedPage): Promise<DecodedPage> {
  const { number, spans, height } = page.content;
  const second = await readPdfjsPage(document, number, page.turn);
  const replaced = replaceText(spans, page.doubtful, second.spans, height);
  return { ...page, content: { ...page.content, spans: replaced ?? spans } };
}

/** The fuller text of the two libraries, with PDFium's rules. */
function combined(number: number, fromPdfjs?: DecodedPage, rescued?: RescuedPage): DecodedPage {
  const lengthOf = (page?: { content: PageContent }): number =>
    sum(page?.content.spans ?? [], ({ text }) => text.replaceAll(" ", "").length);
  const isFull = lengthOf(fromPdfjs) >= LEAST_SHARE * lengthOf(rescued);
  const page = (isFull && fromPdfjs) || unpainted(rescued?.content ?? emptyPage(number));
  if (lengthOf(page) === 0)
    return { ...page, loss: rescued?.isBlank === false ? "scanned" : "damaged" };
  const rules = page.turn === 0 ? (rescued?.content.rules ?? []) : [];
  return { ...page, content: { ...page.content, rules }, isPlain: true };
}

function withoutGarbled(page: DecodedPage): DecodedPage {
  if (!isGarbled(page.content.spans)) return page;
  return { ...page, content: { ...page.content, spans: [] }, loss: "garbled", isPlain: false };
}

/**
 * The content of the given pages, one by one, so that few are held at a time. Those that fail here
 * or have unknown fonts come last, since the libraries read them together.
 */
export async function* decodePages(
  input: PdfInput,
  file: PdfFile | undefined,
  range: PageRange,
): AsyncGenerator<DecodedPage> {
  const unsure = new Map<number, DecodedPage | undefined>();
  for (const number of pagesOf(range)) {
    const page = await readPage(input, file, number);
    if (page?.doubtful.length === 0) yield withoutGarbled(page);
    else unsure.set(number, page);
  }
  if (unsure.size === 0) return;
  const second = new Map<number, DecodedPage | undefined>();
  await withPdfjs(input, async (document) => {
    for (const [number, page] of unsure) {
      const reading = page ? readAgain(document, page) : readAlone(document, number);
      second.set(number, await reading.catch(() => undefined));
    }
  }).catch(() => undefined);
  const failed = [...unsure.keys()].filter((number) => !unsure.get(number));
  const rescued = await readWithLiteparse(input, failed);
  for (const [number, page] of unsure) {
    const again = second.get(number);
    yield withoutGarbled(page ? (again ?? page) : combined(number, again, rescued.get(number)));
  }
}
