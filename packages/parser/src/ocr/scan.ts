/** One piece of OCR that is still to be done. It is plain JSON, so that it can be stored. */
export interface Scan {
  /** The index in `scanSources` of what is read. Without it, that is the file itself. */
  source?: number;
  /** The page of the source. */
  page: number;
  /** The index of the section that its text goes to. */
  section: number;
}

/** What came of a scan. It is plain JSON too. */
export interface ScanResult {
  /** `illegible`: there are marks, but no reading of them can be trusted. */
  status: "read" | "blank" | "illegible" | "damaged" | "timeout" | "crashed";
  markdown: string;
  /** From 0 to 1. */
  confidence: number;
  tokens: number;
  /** Whether a page that was read also has passages that were not. */
  partial?: boolean;
}

export function unread(status: Exclude<ScanResult["status"], "read">, confidence = 0): ScanResult {
  return { status, markdown: "", confidence, tokens: 0 };
}
