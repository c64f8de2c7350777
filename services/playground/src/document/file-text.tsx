import type { AttachmentReport } from "@attache/client";
import type { VNode } from "preact";
import { ErrorNotice } from "../controls/error-notice.tsx";
import { Warnings } from "../controls/warnings.tsx";
import { formatBytes, formatCount } from "../format.ts";
import { PagedText } from "./paged-text.tsx";
import type { ShownFile } from "./shown-files.ts";

function factsOf({ format, bytes, tokens, encoding, ocr = [] }: AttachmentReport): string[] {
  const facts = [
    format?.toUpperCase(),
    bytes !== null && formatBytes(bytes),
    encoding,
    ocr.length > 0 && `OCR on ${formatCount(ocr.length, "page")}`,
    formatCount(tokens, "token"),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

interface FileTextProps {
  file: ShownFile;
  isRaw: boolean;
  remedy?: VNode;
}

export function FileText({ file: { report, sections }, isRaw, remedy }: FileTextProps): VNode {
  return (
    <div class="stack">
      <div class="row wrap tight">
        {factsOf(report).map((fact) => (
          <span key={fact} class="badge">
            {fact}
          </span>
        ))}
        {report.status === "truncated" && <span class="badge warning">Cut to fit</span>}
      </div>
      <ErrorNotice error={report.error} />
      <Warnings warnings={report.warnings} />
      {remedy}
      <PagedText
        sections={sections}
        isRaw={isRaw}
        hasMap={sections.length > 1 && sections.some(({ tokens }) => tokens)}
      />
    </div>
  );
}
