import { AttacheError, type Warning } from "@attache/protocol/core";
import type { PageDraft } from "../../layout/draft-page.ts";
import { finishPages } from "../../layout/finish-pages.ts";
import type { Content, NestedFile } from "../../model/blocks.ts";
import { pageSelector } from "../../selected-pages.ts";
import type { OutlineEntry } from "./decode/read-outline.ts";
import {
  isDoubt,
  isPastBound,
  isUnread,
  noteFor,
  type PageNotice,
  warningsFor,
} from "./page-notices.ts";
import type { PdfInput } from "./pdf-input.ts";

export interface PageReading {
  draft: PageDraft;
  /** They become warnings once the whole file's are known. */
  notices: PageNotice["kind"][];
  isScanned: boolean;
  /** The length of the text that a person sees on it. */
  characters: number;
}

/** Some pages, laid out. It is plain data, which passes between processes. */
export interface RangeReading {
  pages: PageReading[];
  /** The whole file's bookmarks and warnings come with its first range. */
  outline: OutlineEntry[];
  warnings: Warning[];
}

/** Joins the readings of all of a PDF's ranges, given in order. */
export function joinPdfRanges(
  readings: RangeReading[],
  { pages, pictures = "note" }: Pick<PdfInput, "pages" | "pictures">,
  files: NestedFile[] = [],
): Content {
  const all = readings.flatMap((reading) => reading.pages);
  const scannedPages = all.flatMap(({ draft, isScanned }) => (isScanned ? [draft.number] : []));
  const notices = all.flatMap(({ draft, notices }) =>
    notices.map((kind) => ({ page: draft.number, kind })),
  );
  const isSelected = pageSelector(pages);
  const selected = notices.filter(({ page }) => isSelected(page));
  const doubts = new Set(pictures === "attach" ? selected.filter(isDoubt) : []);
  const pageWarnings = warningsFor(selected.filter((notice) => !doubts.has(notice)));
  const warningsUnlessShown = (isShown: (page: number) => boolean): Warning[] =>
    warningsFor(
      [...doubts].filter(({ page }) => !isShown(page)),
      "No picture of the page is attached.",
    );
  const parts = finishPages(
    all.map(({ draft }) => draft),
    readings.flatMap((reading) => reading.outline),
  );
  const isEmpty = parts.every(({ blocks }) =>
    blocks.every(({ kind }) => kind === "picture" && pictures === "note"),
  );
  if (isEmpty && scannedPages.length + files.length === 0) {
    const reason =
      warningsFor(notices)
        .map(({ message }) => message)
        .join(" ") || "Its pages are blank.";
    if (notices.some(isPastBound)) throw new AttacheError("too_large", reason);
    throw new AttacheError("no_text", `The PDF holds no readable text. ${reason}`);
  }
  for (const notice of notices.filter(isUnread)) {
    parts[notice.page - 1]?.blocks.push({ kind: "paragraph", text: noteFor(notice) });
  }
  return {
    format: "pdf",
    parts: [...parts, ...files],
    warnings: [...readings.flatMap((reading) => reading.warnings), ...pageWarnings],
    ...(doubts.size > 0 && { warningsUnlessShown }),
    ...(scannedPages.length > 0 && { scannedPages }),
    ...(selected.length < notices.length && { isPartial: true }),
  };
}
