import type { IndexedBlock } from "@attache/protocol/core";
import type { PlaceOnPage } from "../model/blocks.ts";

/** Where a picture's mark stands in the text. */
export interface MarkPlace {
  section: number;
  start: number;
  end: number;
  /** The kind of the block that holds it. */
  within: IndexedBlock["kind"];
}

/** One piece of OCR that is still to be done. It is plain JSON, so that it can be stored. */
export interface Scan {
  /** The index in `scanSources` of what is read. Without it, that is the file itself. */
  source?: number;
  /** The page or slide that it is, or that first shows it. */
  page: number;
  /** The index of that page's section. */
  section: number;
  /** A picture has marks, and its text goes to each. Without `onPage`, its source is its image. */
  picture?: { marks: MarkPlace[]; onPage?: PlaceOnPage };
}

/** What came of a scan. It is plain JSON too. */
export interface ScanResult {
  /** `illegible`: there are marks, but no reading of them can be trusted. */
  status: "read" | "blank" | "illegible" | "damaged" | "timeout" | "crashed";
  markdown: string;
  /** The index of `markdown`. */
  blocks?: IndexedBlock[];
  /** A page as it was laid out, which `finishScans` settles together with its file's others. */
  draft?: { version: string; side: number; json: string };
  /** From 0 to 1. */
  confidence: number;
  languages?: string[];
  /** Whether a page that was read also has passages that were not. */
  partial?: boolean;
  /** Whether it also bears large marks that are no print, such as a signature or a stamp. */
  hasUnreadInk?: boolean;
  hasUnsureNumbers?: boolean;
  hasUnsureSigns?: boolean;
  hasUnclearRows?: boolean;
  /** Whether much of a picture is not text, so that its text does not stand for it. */
  showsMore?: boolean;
}

export function unread(status: Exclude<ScanResult["status"], "read">, confidence = 0): ScanResult {
  return { status, markdown: "", confidence };
}
