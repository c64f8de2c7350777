import type { Warning } from "@attache/protocol/core";
import { namePages } from "../../layout/name-pages.ts";
import { groupBy } from "../../sequences.ts";
import { BOUNDS, type Bound } from "./decode/file/bounds.ts";

const pastBound = (bound: Bound) => ({
  code: "pdf_page_too_large",
  cause: `the drawing is past the limit of ${BOUNDS[bound].name}`,
  remedy: "Print it to a new PDF, or send it as a picture.",
});

const NOTICES = {
  scanned: {
    code: "pdf_scanned_page",
    cause: "the text is a picture, and OCR is off",
    remedy: 'Set `ocr` to "auto".',
  },
  garbled: {
    code: "pdf_garbled_page",
    cause: "the fonts do not say which characters they show, and OCR is off",
    remedy: 'Set `ocr` to "auto".',
  },
  damaged: {
    code: "pdf_unreadable_page",
    cause: "no text could be decoded",
    remedy: "Check that the file opens, and save it again.",
  },
  bytes: pastBound("bytes"),
  forms: pastBound("forms"),
  parts: pastBound("parts"),
  states: pastBound("states"),
  depth: pastBound("depth"),
  plain: {
    code: "pdf_plain_text",
    cause:
      "only the plain text could be read, so headings, tables and struck or hidden text may be missed",
    remedy: "Check that the file opens, and save it again.",
  },
  unknown: {
    code: "pdf_unknown_characters",
    cause: "a font does not say what some of its characters are, and they appear as U+FFFD",
    remedy: 'If they matter, read those pages with `pages` and `ocr` set to "force".',
  },
  rows: {
    code: "pdf_unclear_rows",
    cause: "a sentence in a table runs on from row to row, so part of it may be in the wrong row",
    remedy: 'Set `pictures` to "attach" to show the page to the model.',
  },
  chart: {
    code: "pdf_chart_labels",
    cause: "a chart's figures are given as text, which may not show the bar or line of each",
    remedy: 'Set `pictures` to "attach" to show the page to the model.',
  },
} as const;

/** A page that was not read, or not as well as usual. */
export interface PageNotice {
  page: number;
  kind: keyof typeof NOTICES;
}

export const isPastBound = ({ kind }: PageNotice): boolean => kind in BOUNDS;

/** Whether a model that is shown the page can settle it. */
export const isDoubt = ({ kind }: PageNotice): boolean => kind === "rows" || kind === "chart";

export const isUnread = (notice: PageNotice): boolean =>
  ["scanned", "garbled", "damaged"].includes(notice.kind) || isPastBound(notice);

/** What stands in the text for a page that was not read. */
export function noteFor({ page, kind }: PageNotice): string {
  return `[Page ${page} was not read: ${NOTICES[kind].cause}.]`;
}

/** One warning for each kind of notice, naming its pages. */
export function warningsFor(notices: PageNotice[], advice?: string): Warning[] {
  return [...groupBy(notices, (notice) => notice.kind)].map(([kind, ofKind]) => {
    const { code, cause, remedy } = NOTICES[kind];
    return { code, message: `On ${namePages(ofKind)} ${cause}. ${advice ?? remedy}` };
  });
}
