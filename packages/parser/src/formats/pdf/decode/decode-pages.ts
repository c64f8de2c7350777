import { emptyPage, type PageContent } from "../../../layout/page-content.ts";
import { type PageRange, pagesOf } from "../page-ranges.ts";
import type { PdfInput } from "../pdf-input.ts";
import { openFile, type PdfFile } from "./file/open-file.ts";
import { isGarbled } from "./is-garbled.ts";
import { isScan } from "./is-scan.ts";
import { withPdfjs } from "./pdfjs.ts";
import type { PdfjsDocument } from "./pdfjs-types.ts";
import { type OutlineEntry, readOutline } from "./read-outline.ts";
import { readPdfjsPage } from "./read-pdfjs-page.ts";
import { replaceText } from "./replace-text.ts";
import { type PaintedPage, prevailingRotation, toPageContent } from "./to-page-content.ts";

export interface DecodedPage extends PaintedPage {
  /** Why the page's text, or most of it, is not in `content`. */
  loss?: "scanned" | "garbled" | "damaged";
  /** Whether only pdf.js could read it, so that there are no styles, rules or tags. */
  isPlain?: boolean;
}

export async function countPages(input: PdfInput): Promise<number> {
  const file = await openFile(input);
  return file?.pages.length ?? withPdfjs(input, async (document) => document.numPages);
}

/** Undefined for a page that is damaged, or uses something that is not known here. */
function readPage(file: PdfFile | undefined, number: number): PaintedPage | undefined {
  const page = file?.pages[number - 1];
  try {
    return page && toPageContent(page, file.catalog, number);
  } catch {
    return undefined;
  }
}

const unpainted = (content: PageContent, turn = 0): PaintedPage => ({
  content,
  turn,
  images: [],
  shapes: [],
  doubtful: [],
});

async function readAlone(document: PdfjsDocument, number: number): Promise<DecodedPage> {
  const asStored = await readPdfjsPage(document, number, 0);
  const turn = prevailingRotation(asStored.spans);
  const content = turn === 0 ? asStored : await readPdfjsPage(document, number, turn);
  const page = unpainted(content, turn);
  return content.spans.length === 0 ? { ...page, loss: "damaged" } : { ...page, isPlain: true };
}

async function readAgain(document: PdfjsDocument, page: PaintedPage): Promise<DecodedPage> {
  const { number, spans, height } = page.content;
  const second = await readPdfjsPage(document, number, page.turn);
  const replaced = replaceText(spans, page.doubtful, second.spans, height);
  return { ...page, content: { ...page.content, spans: replaced ?? spans } };
}

function judged(page: DecodedPage): DecodedPage {
  const { content } = page;
  if (isGarbled(content.spans))
    return { ...page, content: { ...content, spans: [] }, loss: "garbled", isPlain: false };
  return !page.loss && !page.isPlain && isScan(page) ? { ...page, loss: "scanned" } : page;
}

/** The content of the given pages. pdf.js reads those that fail here, and fonts that only it knows. */
export async function decodePages(
  input: PdfInput,
  range: PageRange,
): Promise<{ pages: DecodedPage[]; outline: OutlineEntry[]; isDynamicForm: boolean }> {
  const file = await openFile(input);
  const pages = new Map<number, DecodedPage | undefined>(
    pagesOf(range).map((number) => [number, readPage(file, number)]),
  );
  const unsure = [...pages].filter(([, page]) => !page || page.doubtful.length > 0);
  if (unsure.length > 0) {
    await withPdfjs(input, async (document) => {
      for (const [number, page] of unsure) {
        const reading = page ? readAgain(document, page) : readAlone(document, number);
        pages.set(number, await reading.catch(() => page));
      }
    }).catch(() => undefined);
  }
  return {
    pages: [...pages].map(([number, page]) =>
      judged(page ?? { ...unpainted(emptyPage(number)), loss: "damaged" }),
    ),
    outline: file && range.first === 1 ? readOutline(file) : [],
    // Such a form's pages are only a notice that another viewer is needed.
    isDynamicForm: file?.catalog.get("NeedsRendering") === true,
  };
}
