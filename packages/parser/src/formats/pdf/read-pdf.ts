import { tooLarge, type Warning } from "@attache/protocol/core";
import { type Box, holdsCentre } from "../../layout/box.ts";
import { draftPage, type PageDraft } from "../../layout/draft-page.ts";
import type { PageContent } from "../../layout/page-content.ts";
import { isValue } from "../../layout/text/figures.ts";
import type { Content } from "../../model/blocks.ts";
import { findPictures } from "../../pictures/find/find-pictures.ts";
import type { ReaderInput } from "../../reading.ts";
import { count, sum } from "../../sequences.ts";
import { countPages, type DecodedPage, decodePages } from "./decode/decode-pages.ts";
import { embeddedFiles } from "./decode/embedded-files.ts";
import { openFile, type PdfFile } from "./decode/file/open-file.ts";
import { UNKNOWN } from "./decode/fonts/font.ts";
import { readOutline } from "./decode/read-outline.ts";
import { joinPdfRanges, type PageReading, type RangeReading } from "./join-ranges.ts";
import type { PageNotice } from "./page-notices.ts";
import { type PageRange, pageRanges } from "./page-ranges.ts";
import type { PdfInput } from "./pdf-input.ts";
import { toMembers } from "./to-members.ts";

/** Fewer numbers on a picture are its date or its scale. */
const FEWEST_CHART_FIGURES = 3;

const DYNAMIC_FORM: Warning = {
  code: "pdf_dynamic_form",
  message: "The PDF is a dynamic XFA form, whose fields were not read. Print it to a new PDF.",
};
const CUT_SHORT: Warning = {
  code: "pdf_cut_short",
  message: "The PDF's end is missing, so its last changes may be too. Download or save it again.",
};

function warningsOf({ catalog, isCutShort }: PdfFile): Warning[] {
  // Such a form's pages are only a notice that another viewer is needed.
  const isDynamicForm = catalog.get("NeedsRendering") === true;
  return [...(isDynamicForm ? [DYNAMIC_FORM] : []), ...(isCutShort ? [CUT_SHORT] : [])];
}

/** Checks the password and the page limit, without reading a page. */
export async function planPdfRanges(input: PdfInput): Promise<PageRange[]> {
  const pageCount = await countPages(input);
  if (pageCount > input.limits.pages) throw tooLarge("The PDF", "pages", input.limits);
  return pageRanges(pageCount);
}

function goesToOcr({ loss }: DecodedPage, { ocr, pictures }: PdfInput): boolean {
  if (loss === "scanned" && pictures === "ocr") return true;
  return ocr === "force" || (ocr === "auto" && (loss === "scanned" || loss === "garbled"));
}

function withPictures(page: DecodedPage, input: PdfInput): PageContent {
  const { content, turn, images, shapes, loss } = page;
  // Its notice says all that a mark would.
  if (loss === "scanned" && !goesToOcr(page, input) && input.pictures !== "attach") return content;
  return { ...content, pictures: findPictures({ ...content, turn, images, shapes }, input) };
}

/** What the page's text cannot be trusted for. */
function doubtsAbout(content: PageContent, draft: PageDraft): PageNotice["kind"][] {
  const visible = content.spans.filter(({ hidden }) => !hidden);
  const figuresOn = (area: Box) =>
    count(visible, (span) => holdsCentre(area, span) && isValue(span.text));
  const kinds: PageNotice["kind"][] = [];
  if (visible.some(({ text }) => text.includes(UNKNOWN))) kinds.push("unknown");
  if (draft.hasUnclearRows) kinds.push("rows");
  const pictures = content.pictures?.filter(({ picture }) => !picture.onPage?.role);
  if (pictures?.some((area) => figuresOn(area) >= FEWEST_CHART_FIGURES)) kinds.push("chart");
  return kinds;
}

function layOut(page: DecodedPage, input: PdfInput): PageReading {
  const content = withPictures(page, input);
  const draft = draftPage({ ...content, turn: page.turn, images: page.images });
  const isScanned = goesToOcr(page, input);
  const notices: PageNotice["kind"][] = page.isPlain ? ["plain"] : [];
  if (!isScanned) notices.push(...(page.loss ? [page.loss] : doubtsAbout(content, draft)));
  const characters = sum(content.spans, (span) => (span.hidden ? 0 : span.text.length));
  return { draft, notices, isScanned, characters };
}

/** Lays out some pages. Each page's draft depends on that page alone. */
export async function readPdfRange(input: PdfInput, range: PageRange): Promise<RangeReading> {
  const file = await openFile(input);
  const pages: PageReading[] = [];
  for await (const page of decodePages(input, file, range)) {
    pages[page.content.number - range.first] = layOut(page, input);
  }
  const whole = range.first === 1 && file;
  return {
    pages,
    outline: whole ? readOutline(whole) : [],
    warnings: whole ? warningsOf(whole) : [],
  };
}

export async function readPdf(input: ReaderInput): Promise<Content> {
  const readings: RangeReading[] = [];
  for (const range of await planPdfRanges(input)) readings.push(await readPdfRange(input, range));
  const files = await embeddedFiles(input);
  if (files.length === 0) return joinPdfRanges(readings, input);
  const { readMembers } = await import("../../containers/read-members.ts");
  return joinPdfRanges(readings, input, await readMembers(toMembers(files, input.limits), input));
}

export const holdsFiles = async (input: PdfInput): Promise<boolean> =>
  (await embeddedFiles(input)).length > 0;
