import type { AttachmentReport, ParsedFile, PreparedPart, PreparedRequest } from "@attache/client";
import { findDocuments } from "./find-documents.ts";
import { type ShownSection, splitSections } from "./split-sections.ts";

export interface ShownFile {
  report: AttachmentReport;
  /** Its text as it stands in the request. */
  body: string;
  sections: ShownSection[];
}

/** The provider requests that a prepared one stands for: several only if it was split. */
export function partsOf(prepared: PreparedRequest): PreparedPart[] {
  return prepared.parts ?? [prepared];
}

/** The text to show is taken from the request itself, so the two cannot differ. */
export function shownFiles(
  part: PreparedPart,
  wholes: (ParsedFile | undefined)[] = [],
): ShownFile[] {
  const bodies = findDocuments(part.request);
  return part.attachments.map((report, at) => {
    if (report.status === "failed") return { report, body: "", sections: [] };
    const body = bodies.shift() ?? "";
    return { report, body, sections: splitSections(body, wholes[at]) };
  });
}
