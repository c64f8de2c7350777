import { LIMITS, type Section, type Warning } from "@attache/protocol/core";
import { namePages } from "../layout/name-pages.ts";
import { groupBy } from "../layout/sequences.ts";
import { lossWarnings, showsMoreWarning } from "../pictures/picture-warnings.ts";
import type { Scan, ScanResult } from "./scan.ts";

export type DoneScan = Scan & ScanResult;

export const LOSSES = {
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

/** Such as `pages 1-2 of a.pdf and pictures (3)`. */
function nameScans(scans: DoneScan[], sections: Section[]): string {
  const pages = scans.filter(({ picture }) => !picture);
  const names = [...groupBy(pages, ({ section }) => sections[section]?.file ?? "")].map(
    ([file, ofFile]) => namePages(ofFile) + (file && ` of ${file}`),
  );
  if (pages.length < scans.length) names.push(`pictures (${scans.length - pages.length})`);
  return names.join(" and ");
}

/** A photograph without words is no failure of OCR, as an unreadable page is. */
function isWordless({ picture, status }: DoneScan): boolean {
  return picture !== undefined && (status === "illegible" || status === "blank");
}

export function scanWarnings(scans: DoneScan[], sections: Section[]): Warning[] {
  const warnings: Warning[] = Object.entries(LOSSES).flatMap(([status, loss]) => {
    const lost = scans.filter((scan) => scan.status === status && !isWordless(scan));
    const message = `${loss.cause} on ${nameScans(lost, sections)}. ${loss.remedy}`;
    return lost.length > 0 ? [{ code: loss.code, message }] : [];
  });
  const partial = scans.filter((scan) => scan.partial);
  if (partial.length > 0) {
    const message = `Passages that OCR could not read on ${nameScans(partial, sections)} appear as [illegible]. Send a sharper scan if they matter.`;
    warnings.push({ code: "ocr_partial", message });
  }
  const unshown = scans.filter(
    ({ showsMore, section }) =>
      showsMore && !sections[section]?.blocks?.some(({ picture }) => picture),
  );
  if (unshown.length > 0) warnings.push(showsMoreWarning(unshown.length));
  return [...warnings, ...lossWarnings(scans.filter(isWordless).map(() => "wordless"))];
}
