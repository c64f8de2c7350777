import type { Limits, Warning } from "@attache/protocol/core";
import type { ParseOptions, Reading, ReadSection } from "../reading.ts";
import type { Content, Part } from "./blocks.ts";
import { withoutControlCodes } from "./markdown/control-codes.ts";
import { Ledger } from "./markdown/ledger.ts";
import { writeBlocks } from "./markdown/write-blocks.ts";
import type { WrittenMark } from "./markdown/write-picture.ts";
import { decorationTest } from "./pictures/decoration.ts";
import { arrangeForAttaching, liftPictures } from "./pictures/lift-pictures.ts";

/** A section whose page or pictures are still to be read or shown. */
export interface SectionWithImages {
  /** Its index among the sections. */
  section: number;
  /** The nested file that it belongs to. */
  source?: Buffer;
  isScanned: boolean;
  marks: WrittenMark[];
}

export interface WrittenContent extends Reading {
  withImages?: SectionWithImages[];
  /** To be called once the pictures are attached. */
  lateWarnings?: (() => Warning[])[];
}

const ARRANGEMENTS = {
  note: (blocks: Part["blocks"]) => blocks,
  ocr: liftPictures,
  attach: arrangeForAttaching,
};

/** The one writer: a reader's blocks become Markdown and its index. */
export function writeContent(
  content: Content,
  limits: Limits,
  pictures: ParseOptions["pictures"] = "note",
): WrittenContent {
  const ledger = new Ledger(limits);
  const sections: ReadSection[] = [];
  const warnings: Warning[] = [];
  const withImages: SectionWithImages[] = [];
  const lateWarnings: (() => Warning[])[] = [];
  let isPartial = false;

  function writeFile(content: Content, file: string | undefined): void {
    const { parts, warnings: own, source, warningsUnlessShown } = content;
    const scannedPages = new Set<number | undefined>(content.scannedPages);
    const isDecoration = decorationTest(parts);
    isPartial ||= content.isPartial === true;
    const inFile = (warning: Warning): Warning =>
      file ? { ...warning, message: `In ${file}: ${warning.message}` } : warning;
    for (const warning of own) warnings.push(inFile(warning));
    const first = sections.length;
    const isShown = (page: number): boolean =>
      sections[first + page - 1]?.blocks?.some(({ picture }) => picture) === true;
    if (warningsUnlessShown) lateWarnings.push(() => warningsUnlessShown(isShown).map(inFile));
    for (const part of parts) {
      if (part.kind === "file") {
        writeFile(part.content, file ? `${file}/${part.path}` : part.path);
        continue;
      }
      ledger.pictures.isDecoration = isDecoration;
      const blocks = ARRANGEMENTS[pictures](part.blocks, isDecoration);
      const { written, marks } = ledger.pictures.settle(writeBlocks(blocks, ledger));
      ledger.spend(written.markdown.length);
      const isScanned = scannedPages.has(part.number);
      if (isScanned || marks.length > 0) {
        withImages.push({ section: sections.length, source, isScanned, marks });
      }
      const name = part.name && withoutControlCodes(part.name, ledger);
      sections.push({ ...part, ...(name && { name }), ...(file && { file }), ...written });
    }
  }

  writeFile(content, undefined);
  const {
    parts: _parts,
    scannedPages: _scannedPages,
    source: _source,
    warningsUnlessShown: _late,
    ...details
  } = content;
  return {
    ...details,
    sections,
    warnings: [...warnings, ...ledger.warnings],
    ...(withImages.length > 0 && { withImages }),
    ...(lateWarnings.length > 0 && { lateWarnings }),
    ...(isPartial ? { isPartial } : {}),
  };
}
