import type { Limits, Warning } from "@attache/protocol/core";
import type { Scan } from "../ocr/scan.ts";
import type { Reading, ReadSection } from "../reading.ts";
import type { Content } from "./blocks.ts";
import { Ledger } from "./markdown/ledger.ts";
import { writeBlocks } from "./markdown/write-blocks.ts";

/** The one writer: a reader's blocks become Markdown and its index. */
export function writeContent(content: Content, limits: Limits): Reading {
  const ledger = new Ledger(limits);
  const sections: ReadSection[] = [];
  const warnings: Warning[] = [];
  const scans: Scan[] = [];
  const scanSources: Buffer[] = [];
  let isPartial = false;

  function writeFile(content: Content, file: string | undefined): void {
    const { parts, warnings: own, source } = content;
    const scannedPages = new Set(source && content.scannedPages);
    const sourceIndex = source && scannedPages.size > 0 ? scanSources.push(source) - 1 : undefined;
    isPartial ||= content.isPartial === true;
    for (const warning of own) {
      warnings.push(file ? { ...warning, message: `In ${file}: ${warning.message}` } : warning);
    }
    for (const part of parts) {
      if (part.kind === "file") {
        writeFile(part.content, file ? `${file}/${part.path}` : part.path);
        continue;
      }
      const written = writeBlocks(part.blocks, ledger);
      ledger.spend(written.markdown.length);
      if (part.number && scannedPages.has(part.number)) {
        scans.push({ source: sourceIndex, page: part.number, section: sections.length });
      }
      sections.push({ ...part, ...(file && { file }), ...written });
    }
  }

  writeFile(content, undefined);
  const { parts: _parts, ...details } = content;
  return {
    ...details,
    sections,
    warnings: [...warnings, ...ledger.warnings],
    ...(scans.length > 0 && { scans, scanSources }),
    ...(isPartial ? { isPartial } : {}),
  };
}
