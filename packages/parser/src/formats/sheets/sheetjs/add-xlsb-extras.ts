import type { Sheet } from "../sheet.ts";

/** Record types of [MS-XLSB]. */
const ROW = 0;
const COLUMN_INFO = 60;
const HEADERS_AND_FOOTERS = 479;
const HIDDEN_ROW = 0x10;
const NULL_STRING = 0xffffffff;

/** Adds what SheetJS passes over in an XLSB sheet: headers, footers and hidden cells. */
export function addXlsbExtras(
  sheet: Sheet,
  part: Buffer,
  hasCells: (row: number) => boolean,
): void {
  let offset = 0;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const byte = part[offset++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) break;
    }
    return value;
  };
  while (offset < part.length) {
    const type = readNumber();
    const length = readNumber();
    const start = offset;
    offset += length;
    if (offset > part.length || length < 12) continue;
    if (type === HEADERS_AND_FOOTERS) addMargins(sheet, part.subarray(start + 2, offset));
    else if (type === COLUMN_INFO && (part[start + 16] ?? 0) & 1) {
      sheet.hiddenColumns.push([part.readUInt32LE(start), part.readUInt32LE(start + 4)]);
    } else if (type === ROW && (part[start + 11] ?? 0) & HIDDEN_ROW) {
      if (hasCells(part.readUInt32LE(start))) sheet.notices.add("hidden_cells");
    }
  }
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
