import type { Limits } from "@attache/protocol/core";
import type { PageRange } from "../formats/pdf/page-ranges.ts";
import type { Cells } from "../formats/sheets/read-cells.ts";
import type { Scan, ScanResult } from "../ocr/scan.ts";
import type { ParseOptions, Reading } from "../reading.ts";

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
  | { kind: "scans"; scans: Scan[]; results: ScanResult[]; limits: Limits };

export interface ResultByKind {
  /** A long PDF answers with its ranges, to be read as tasks of their own. */
  file: Reading | PageRange[];
  /** Its reading stays packed, since the parent only hands it on. */
  range: { packed: Buffer; characters: number };
  /** Makes one text of the ranges. In a child, since a long file would block the server. */
  join: Reading;
  scan: ScanResult;
  scans: ScanResult[];
  page: Buffer;
  cells: Cells[];
}

export type ParserResult = ResultByKind[ParserTask["kind"]];
