import { LIMITS, type Warning } from "@attache/protocol/core";
import { namePages } from "../layout/name-pages.ts";
import { lossWarnings, showsMoreWarning } from "../pictures/picture-warnings.ts";
import type { ReadSection } from "../reading.ts";
import { groupBy } from "../sequences.ts";
import { HOW_TO_ADD } from "./languages.ts";
import type { Scan, ScanResult } from "./scan.ts";

export type DoneScan = Scan & ScanResult;

export const LOSSES = {
  illegible: {
    code: "ocr_illegible",
    cause: "OCR found no text that it could read with confidence",
    remedy: `Send a sharper scan, or send it as an image. If its script is not Latin, ${HOW_TO_ADD}, and name the language in \`ocr_languages\`.`,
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

/** What may be wrong with a page that was read. */
interface Doubt {
  sign: keyof ScanResult;
  code: string;
  isSettledByPicture?: boolean;
  message(where: string): string;
}

const DOUBTS: Doubt[] = [
  {
    sign: "partial",
    code: "ocr_partial",
    message: (where) =>
      `Passages that OCR could not read on ${where} appear as [illegible]. Send a sharper scan if they matter.`,
  },
  {
    sign: "hasUnreadInk",
    code: "ocr_unread_ink",
    isSettledByPicture: true,
    message: (where) =>
      `OCR did not read some ink on ${where}, such as handwriting, a stamp or a drawing. Set \`pictures\` to "attach" to show it to the model.`,
  },
  {
    sign: "hasUnsureNumbers",
    code: "ocr_unsure_numbers",
    message: (where) =>
      `OCR is unsure of some numbers on ${where}. Check those that matter against the page.`,
  },
  {
    sign: "hasUnsureSigns",
    code: "ocr_unsure_currency",
    message: (where) =>
      `OCR may have read a currency sign on ${where} as a digit or as another sign. Check the amounts there against the page.`,
  },
  {
    sign: "hasUnclearRows",
    code: "pdf_unclear_rows",
    isSettledByPicture: true,
    message: (where) =>
      `On ${where} a sentence in a table runs on from row to row, so part of it may be in the wrong row. Set \`pictures\` to "attach" to show the page to the model.`,
  },
];

/** Such as `pages 1-2 of a.pdf and pictures (3)`. */
function nameScans(scans: DoneScan[], sections: ReadSection[]): string {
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

export function scanWarnings(scans: DoneScan[], sections: ReadSection[]): Warning[] {
  const warnings: Warning[] = Object.entries(LOSSES).flatMap(([status, loss]) => {
    const lost = scans.filter((scan) => scan.status === status && !isWordless(scan));
    const message = `${loss.cause} on ${nameScans(lost, sections)}. ${loss.remedy}`;
    return lost.length > 0 ? [{ code: loss.code, message }] : [];
  });
  const isShown = ({ section }: DoneScan) =>
    sections[section]?.blocks?.some(({ picture }) => picture);
  for (const { sign, code, isSettledByPicture, message } of DOUBTS) {
    const doubtful = scans.filter((scan) => scan[sign] && !(isSettledByPicture && isShown(scan)));
    if (doubtful.length > 0)
      warnings.push({ code, message: message(nameScans(doubtful, sections)) });
  }
  const unshown = scans.filter((scan) => scan.showsMore && !isShown(scan));
  if (unshown.length > 0) warnings.push(showsMoreWarning(unshown.length));
  return [...warnings, ...lossWarnings(scans.filter(isWordless).map(() => "wordless"))];
}
