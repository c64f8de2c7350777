import {
  AttacheError,
  type Document,
  LIMITS,
  type Section,
  type Warning,
} from "@attache/protocol/core";
import { namePages } from "../formats/pdf/page-notices.ts";
import type { Draft } from "../pool/parser-tasks.ts";
import { type Scan, type ScanResult, unread } from "./scan.ts";
import { uncoveredText } from "./uncovered-text.ts";

type ScannedPage = Scan & ScanResult;

const CHARACTERS_PER_TOKEN = 4;
const PARTIAL_REMEDY = "Send a sharper scan if they matter.";

const LOSSES = {
  illegible: {
    code: "ocr_illegible",
    cause: "OCR found no text that it could read with confidence",
    remedy: "Send a sharper scan, check that OCR has its language, or send it as an image.",
  },
  damaged: {
    code: "ocr_damaged",
    cause: "OCR could not decode the image",
    remedy: "Save the file again, or in another format.",
  },
  timeout: {
    code: "ocr_timeout",
    cause: "OCR ran out of time",
    remedy: `Try again, or raise ${LIMITS.ocrPageSeconds.setting}.`,
  },
  crashed: {
    code: "ocr_crashed",
    cause: "OCR crashed or ran out of memory",
    remedy: `Try again, or raise ${LIMITS.parseMemoryBytes.setting}.`,
  },
} as const;

/** Completes a draft with what OCR made of its scans, given in their order. */
export function applyScans(draft: Draft, results: ScanResult[]): Document {
  const { scans: planned = [], scanSources: _sources, isPartial: _isPartial, ...document } = draft;
  if (planned.length === 0) return document;
  const scans = planned.map((scan, index) => ({
    ...scan,
    ...(results[index] ?? unread("crashed")),
  }));
  const read = scans.filter((scan) => scan.status === "read");
  const warnings = warningsFor(scans);
  if (read.length === 0 && !document.sections.some(({ markdown }) => /\S/.test(markdown))) {
    const reason = warnings[0]?.message ?? "Its pages are blank.";
    throw new AttacheError("no_text", `The file holds no readable text. ${reason}`);
  }
  const scanBySection = new Map(scans.map((scan) => [scan.section, scan]));
  return {
    ...document,
    sections: document.sections.map((section, index) => {
      const scan = scanBySection.get(index);
      return scan ? fill(section, scan) : section;
    }),
    warnings: [...document.warnings, ...warnings],
    ...(read.length > 0 && { ocr: read.map(({ page, confidence }) => ({ page, confidence })) }),
  };
}

/** Whether a page was lost to a timeout or a crash. Another try may read it, so do not cache. */
export function hasTransientLoss(document: Document): boolean {
  const codes: string[] = [LOSSES.timeout.code, LOSSES.crashed.code];
  return document.warnings.some((warning) => codes.includes(warning.code));
}

function fill(section: Section, scan: ScannedPage): Section {
  if (scan.status === "blank") return section;
  if (scan.status === "read") {
    const kept = uncoveredText(section.markdown, scan.markdown);
    const keptTokens = kept ? (section.tokens * kept.length) / section.markdown.length : 0;
    const markdown = kept ? `${scan.markdown}\n\n${kept}` : scan.markdown;
    return { ...section, markdown, tokens: scan.tokens + Math.round(keptTokens) };
  }
  const note = `[The image of page ${scan.page} was not read: ${LOSSES[scan.status].cause}.]`;
  return {
    ...section,
    markdown: `${section.markdown}\n\n${note}`.trim(),
    tokens: section.tokens + Math.round(note.length / CHARACTERS_PER_TOKEN),
  };
}

function warningsFor(scans: ScannedPage[]): Warning[] {
  const warnings: Warning[] = Object.entries(LOSSES).flatMap(([status, loss]) => {
    const lost = scans.filter((scan) => scan.status === status);
    const message = `${loss.cause} on ${namePages(lost)}. ${loss.remedy}`;
    return lost.length > 0 ? [{ code: loss.code, message }] : [];
  });
  const partial = scans.filter((scan) => scan.partial);
  if (partial.length > 0) {
    const message = `Passages that OCR could not read on ${namePages(partial)} appear as [illegible]. ${PARTIAL_REMEDY}`;
    warnings.push({ code: "ocr_partial", message });
  }
  return warnings;
}
