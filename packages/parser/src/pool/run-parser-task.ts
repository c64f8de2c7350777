import { readFileSync, statSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import { detectFormat } from "../detect/detect-format.ts";
import { blameFile } from "../file-errors.ts";
import { finishContent } from "../finish-content.ts";
import type { PageRange } from "../formats/pdf/page-ranges.ts";
import { joinScans, readDetected } from "../read-file.ts";
import type { ParseOptions, Reading } from "../reading.ts";
import { sum } from "../sequences.ts";
import { packDocument } from "./pack-document.ts";
import type { FileSource, Parsed, ParserResult, ParserTask } from "./parser-tasks.ts";

/** What a child does with a task. */
export async function runParserTask(task: ParserTask): Promise<ParserResult> {
  const { options } = task;
  if (task.kind === "scans") {
    return packDocument(await joinScans(task.draft, task.results, options.limits), options);
  }
  const bytes = loadFile(task.file, options.limits);
  switch (task.kind) {
    case "file": {
      const read = await readOrPlan(bytes, options);
      return Array.isArray(read) ? read : packIfFinished(read, options);
    }
    case "range": {
      const { readPdfRange } = await import("../formats/pdf/read-pdf.ts");
      const read = await blameFile("pdf", () => readPdfRange({ ...options, bytes }, task.range));
      return { packed: serialize(read), characters: sum(read.pages, (page) => page.characters) };
    }
    case "join": {
      const { joinPdfRanges } = await import("../formats/pdf/join-ranges.ts");
      const ranges = task.ranges.map((packed) => deserialize(packed));
      const content = joinPdfRanges(ranges, options);
      return packIfFinished(await finishContent(content, bytes, options), options);
    }
    case "scan": {
      const { readScan } = await import("../ocr/read-scan.ts");
      return readScan(bytes, task.scan, options);
    }
    case "page": {
      const { drawForViewing } = await import("../pictures/draw-for-viewing.ts");
      return drawForViewing(bytes, task.number, options);
    }
    case "cells":
      return (await import("../formats/sheets/read-cells.ts")).readWorkbookSheets(bytes);
  }
}

async function packIfFinished(reading: Reading, options: ParseOptions): Promise<Parsed> {
  const { scans } = reading;
  return scans ? { ...reading, scans } : packDocument(reading, options);
}

function loadFile(file: FileSource, limits: Limits): Buffer {
  try {
    const size = "path" in file ? statSync(file.path).size : file.bytes.length;
    if (size > limits.fileBytes) throw tooLarge("The file", "fileBytes", limits);
    return "path" in file ? readFileSync(file.path) : file.bytes;
  } catch (error) {
    if (error instanceof AttacheError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new AttacheError(
      "unavailable",
      `The file could not be opened (${code}). Check that it is there and readable, and try again.`,
    );
  }
}

async function readOrPlan(bytes: Buffer, options: ParseOptions): Promise<Reading | PageRange[]> {
  const format = await detectFormat(bytes, options.filename, options.limits);
  if (format !== "pdf") return readDetected(bytes, format, options);
  const { holdsFiles, planPdfRanges } = await import("../formats/pdf/read-pdf.ts");
  const input = { ...options, bytes };
  const ranges = await blameFile(format, () => planPdfRanges(input));
  // The files that a PDF holds share its limits, so one process reads them all.
  const isShared = ranges.length > 1 && !(await holdsFiles(input));
  return isShared ? ranges : readDetected(bytes, format, options);
}
