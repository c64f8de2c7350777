import * as XLSX from "xlsx";
import { damagedPart } from "../../../file-errors.ts";
import type { ReaderInput } from "../../../reading.ts";
import { RECOVERED_WARNING } from "../recovered-warning.ts";
import { type OpenedWorkbook, openWorkbook } from "../sheetjs/open-workbook.ts";

import { addBiffExtras } from "./add-biff-extras.ts";
import { biffImages } from "./biff-drawings.ts";
import { biffRecords, biffSheets, RECORD } from "./biff-records.ts";
import { pruneStream } from "./prune-stream.ts";
import { readBiffLooks } from "./read-biff-looks.ts";
import { readBiffStyles } from "./read-biff-styles.ts";

const COMPOUND_FILE = 0xd0cf;

/** Excel 2 to 2003, decrypted first if need be. */
export async function openXls(input: ReaderInput): Promise<OpenedWorkbook> {
  let stream = workbookStream(input.bytes);
  let records = [...biffRecords(stream)];
  if (records.some(({ type }) => type === RECORD.filePass)) {
    stream = workbookStream(await decrypt(input));
    records = [...biffRecords(stream)];
  }
  const { workbook, warnings } = openStream(stream);
  const sources = biffSheets(records);
  const images = biffImages(records);
  const styles = sources[0] && readBiffStyles(records, sources[0]);
  return {
    workbook,
    warnings,
    looksOf(index) {
      const start = sources[index]?.records[0]?.offset;
      return styles && start !== undefined ? readBiffLooks(stream, start, styles) : undefined;
    },
    complete(sheet, index) {
      const source = sources[index];
      if (source) addBiffExtras(sheet, source, images);
    },
  };
}

async function decrypt({ bytes, password }: ReaderInput): Promise<Buffer> {
  const { decryptOffice } = await import("../../../encryption/decrypt-office.ts");
  return decryptOffice(bytes, password);
}

function openStream(stream: Buffer): OpenedWorkbook {
  try {
    return { workbook: openWorkbook(pruneStream(stream, { cellsOnly: false })) };
  } catch {
    const workbook = openWorkbook(pruneStream(stream, { cellsOnly: true }));
    return { workbook, warnings: [RECOVERED_WARNING] };
  }
}

/** Before Excel 5 the file is the stream itself. */
function workbookStream(bytes: Buffer): Buffer {
  if (bytes.readUInt16BE(0) !== COMPOUND_FILE) return Buffer.from(bytes);
  const container = XLSX.CFB.read(bytes, { type: "buffer" });
  const entry = XLSX.CFB.find(container, "/Workbook") ?? XLSX.CFB.find(container, "/Book");
  const stream = Buffer.from(entry?.content ?? []);
  // SheetJS would read a stream that opens any other way as text.
  if (stream[0] !== 0x09 || (stream[1] ?? 0xff) > 0x08)
    throw damagedPart("its workbook has no beginning");
  return stream;
}
