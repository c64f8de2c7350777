import type { Limits, Warning } from "@attache/protocol/core";
import type { Reading, ReadSection } from "../reading.ts";
import type { Content } from "./blocks.ts";
import { Ledger } from "./markdown/ledger.ts";
import { writeBlocks } from "./markdown/write-blocks.ts";

/** The one writer: a reader's blocks become Markdown and its index. */
export function writeContent(content: Content, limits: Limits): Reading {
  const ledger = new Ledger(limits);
  const sections: ReadSection[] = [];
  const warnings: Warning[] = [];

  function writeFile({ parts, warnings: own }: Content, file: string | undefined): void {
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
      sections.push({ ...part, ...(file && { file }), ...written });
    }
  }

  writeFile(content, undefined);
  const { parts: _parts, ...details } = content;
  return { ...details, sections, warnings: [...warnings, ...ledger.warnings] };
}
