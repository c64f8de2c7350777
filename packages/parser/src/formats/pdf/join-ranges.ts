import { AttacheError } from "@attache/protocol/core";
import type { Reading } from "../../reading.ts";
import { type PageNotice, warningsFor } from "./page-notices.ts";

/** A range's reading. Its notices become warnings once the whole file's are known. */
export interface RangeReading extends Reading {
  notices?: PageNotice[];
}

/** Joins the readings of all of a PDF's ranges, given in order. */
export function joinPdfRanges(readings: RangeReading[]): Reading {
  const sections = readings.flatMap((reading) => reading.sections);
  const scannedPages = readings.flatMap((reading) => reading.scannedPages ?? []);
  const notices = readings.flatMap((reading) => reading.notices ?? []);
  const pageWarnings = warningsFor(notices);
  const onlyNotes = new Set(notices.filter(({ isEmpty }) => isEmpty).map(({ page }) => page));
  const hasText = sections.some(({ markdown, number = 0 }) => markdown && !onlyNotes.has(number));
  if (!hasText && scannedPages.length === 0) {
    const reason = pageWarnings.map(({ message }) => message).join(" ") || "Its pages are blank.";
    throw new AttacheError("no_text", `The PDF holds no readable text. ${reason}`);
  }
  return {
    format: "pdf",
    sections,
    warnings: [...readings.flatMap((reading) => reading.warnings), ...pageWarnings],
    ...(scannedPages.length > 0 && { scannedPages }),
  };
}
