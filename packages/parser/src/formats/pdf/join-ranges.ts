import { AttacheError, type Warning } from "@attache/protocol/core";
import type { PageDraft } from "../../layout/draft-page.ts";
import { finishPages } from "../../layout/finish-pages.ts";
import type { Content } from "../../model/blocks.ts";
import { noteFor, type PageNotice, warningsFor } from "./page-notices.ts";

/** Some pages, laid out. It is plain data, which passes between processes. */
export interface RangeReading {
  pages: PageDraft[];
  /** The length of the text that a person sees on them. */
  characters: number;
  warnings: Warning[];
  /** They become warnings once the whole file's are known. */
  notices: PageNotice[];
  scannedPages: number[];
}

/** Joins the readings of all of a PDF's ranges, given in order. */
export function joinPdfRanges(readings: RangeReading[]): Content {
  const scannedPages = readings.flatMap((reading) => reading.scannedPages);
  const notices = readings.flatMap((reading) => reading.notices);
  const pageWarnings = warningsFor(notices);
  const parts = finishPages(readings.flatMap((reading) => reading.pages));
  const hasText = parts.some(({ blocks }) => blocks.some((block) => block.kind !== "picture"));
  if (!hasText && scannedPages.length === 0) {
    const reason = pageWarnings.map(({ message }) => message).join(" ") || "Its pages are blank.";
    throw new AttacheError("no_text", `The PDF holds no readable text. ${reason}`);
  }
  for (const notice of notices.filter(({ kind }) => kind !== "plain")) {
    parts[notice.page - 1]?.blocks.push({ kind: "paragraph", text: noteFor(notice) });
  }
  return {
    format: "pdf",
    parts,
    warnings: [...readings.flatMap((reading) => reading.warnings), ...pageWarnings],
    ...(scannedPages.length > 0 && { scannedPages }),
  };
}
