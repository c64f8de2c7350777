import { AttacheError, type OcrPage } from "@attache/protocol/core";
import { holdsWords } from "../model/markdown/write-picture.ts";
import { PICTURES_TIMEOUT } from "../pictures/picture-warnings.ts";
import type { Reading } from "../reading.ts";
import { fillMarks } from "./fill-marks.ts";
import { fillPage } from "./fill-page.ts";
import { type ScanResult, unread } from "./scan.ts";
import { type DoneScan, LOSSES, scanWarnings } from "./scan-warnings.ts";

/** Completes a draft with what OCR made of its scans, given in their order. */
export function applyScans(draft: Reading, results: ScanResult[]): Reading {
  const { scans: planned = [], scanSources: _sources, ...document } = draft;
  const scans = planned.map((scan, index) => ({
    ...scan,
    ...(results[index] ?? unread("crashed")),
  }));
  const read = scans.filter((scan) => scan.status === "read");
  const warnings = scanWarnings(scans, document.sections);
  const hasContent =
    document.pictures || document.sections.some(({ markdown }) => holdsWords(markdown));
  if (read.length === 0 && !hasContent && !draft.isPartial) {
    const reason = warnings[0]?.message ?? "Its pages are blank.";
    throw new AttacheError("no_text", `The file holds no readable text. ${reason}`);
  }
  const pages = new Map(scans.flatMap((scan) => (scan.picture ? [] : [[scan.section, scan]])));
  const reportOf = ({ section, page, confidence, languages, picture }: DoneScan): OcrPage => {
    const file = document.sections[section]?.file;
    return {
      ...(file && { file }),
      page,
      confidence,
      ...(languages && { languages }),
      ...(picture && { picture: true }),
    };
  };
  return {
    ...document,
    sections: fillMarks(document.sections, read).map((section, index) => {
      const scan = pages.get(index);
      return scan ? fillPage(section, scan) : section;
    }),
    warnings: [...document.warnings, ...warnings],
    ...(read.length > 0 && { ocr: read.map(reportOf) }),
  };
}

/** Whether something was lost to a timeout or a crash. Another try may read it, so do not cache. */
export function hasTransientLoss({ warnings }: Reading): boolean {
  const codes: string[] = [LOSSES.timeout.code, LOSSES.crashed.code, PICTURES_TIMEOUT];
  return warnings.some((warning) => codes.includes(warning.code));
}
