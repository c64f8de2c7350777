import type { PageRange } from "../formats/pdf/page-ranges.ts";
import type { Cells } from "../formats/sheets/read-cells.ts";
import type { Scan, ScanResult } from "../ocr/scan.ts";
import type { Draft, ParseOptions } from "../reading.ts";
import type { PackedDocument } from "./pack-document.ts";

export type FileSource = { path: string } | { bytes: Buffer };

export interface FileTask {
  file: FileSource;
  options: ParseOptions;
}

export type ParserTask =
  | (FileTask &
      (
        | { kind: "file" }
        | { kind: "range"; range: PageRange }
        | { kind: "join"; ranges: Buffer[] }
        | { kind: "scan"; scan: Scan }
        | { kind: "page"; number: number }
        | { kind: "cells" }
      ))
  | { kind: "scans"; draft: Draft; results: ScanResult[]; options: ParseOptions };

/** What a first pass makes of a file. */
export type Parsed = PackedDocument | Draft;

export interface ResultByKind {
  /** A long PDF answers with its ranges, to be read as tasks of their own. */
  file: Parsed | PageRange[];
  /** Its reading stays packed, since the parent only hands it on. */
  range: { packed: Buffer; characters: number };
  /** Makes one text of the ranges. In a child, since a long file would block the server. */
  join: Parsed;
  scan: ScanResult;
  scans: PackedDocument;
  page: Buffer;
  cells: Cells[];
}

export type ParserResult = ResultByKind[ParserTask["kind"]];
