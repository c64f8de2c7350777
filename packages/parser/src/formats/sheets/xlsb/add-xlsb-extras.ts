import { type CellRange, rangeOf, WHOLE_SHEET } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import { isCellRecord, RECORD, xlsbRecords } from "./xlsb-records.ts";

const HIDDEN_ROW = 0x10;
const ROW_LEVEL = 0x07;
const SHOWS_PHONETICS = 1;
const NULL_STRING = 0xffffffff;
const RANGE_BYTES = 16;

/**
 * Adds what SheetJS passes over in an XLSB sheet, or in one of its tables: headers, footers, hidden
 * cells, and the ranges that get their colours from elsewhere.
 */
export function addXlsbExtras(sheet: Sheet, part: Buffer): void {
  for (const { type, data } of xlsbRecords(part)) {
    if (type === RECORD.background) sheet.painted.push(WHOLE_SHEET);
    if (data.length < 12) continue;
    if (type === RECORD.margins) addMargins(sheet, data.subarray(2));
    else if (type === RECORD.columnInfo && (data[16] ?? 0) & 1) {
      sheet.hiddenColumns.push([data.readUInt32LE(0), data.readUInt32LE(4)]);
    } else if (type === RECORD.row) {
      const [row, flags] = [data.readUInt32LE(0), data.readUInt8(11)];
      if (flags & HIDDEN_ROW) sheet.hiddenRows.add(row);
      if (flags & ROW_LEVEL) sheet.grid.levels.groups.set(row, flags & ROW_LEVEL);
    } else if (type === RECORD.table || type === RECORD.pivotLocation) {
      sheet.painted.push(...rangesIn(data.subarray(0, RANGE_BYTES)));
    } else if (type === RECORD.conditionalFormat) {
      for (const range of rangesIn(data.subarray(12))) sheet.painted.push(range);
    } else if (isCellRecord(type) && (data[7] ?? 0) & SHOWS_PHONETICS) {
      sheet.notices.add("styles_not_read");
    }
  }
}

function rangesIn(data: Buffer): CellRange[] {
  return Array.from({ length: Math.floor(data.length / RANGE_BYTES) }, (_, index) =>
    rangeOf([0, 4, 8, 12].map((field) => data.readUInt32LE(index * RANGE_BYTES + field))),
  );
}

/** A header and a footer each for odd pages, even pages and the first. */
function addMargins(sheet: Sheet, data: Buffer): void {
  for (let index = 0, offset = 0; index < 6 && offset + 4 <= data.length; index++) {
    const length = data.readUInt32LE(offset);
    const start = offset + 4;
    offset = start + (length === NULL_STRING ? 0 : length * 2);
    (index % 2 === 0 ? sheet.headers : sheet.footers).push(data.toString("utf16le", start, offset));
  }
}
