import type { ImageStore } from "../../../ooxml/binary/office-art.ts";
import { WHOLE_SHEET } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import { BiffDrawings } from "./biff-drawings.ts";
import { type BiffSheet, fieldAt, RECORD, rangeAt, shortText, unicodeAt } from "./biff-records.ts";

const HIDDEN_ROW = 0x20;
const ROW_LEVEL = 0x07;

/** Adds what SheetJS passes over in an XLS sheet: drawings, headers, footers and hidden cells. */
export function addBiffExtras(sheet: Sheet, source: BiffSheet, images: ImageStore): void {
  const drawings = new BiffDrawings(sheet, source, images);
  // SheetJS reads on past the end of a comment that has one byte a character.
  if (source.isUnicode) sheet.comments = [];
  let depth = 0;
  for (const [index, { type, data }] of source.records.entries()) {
    drawings.read(index);
    if (type === RECORD.beginOfFile) depth++;
    else if (type === RECORD.endOfFile) depth--;
    else if (type === RECORD.header && depth === 1) sheet.headers.push(marginOf(data, source));
    else if (type === RECORD.footer && depth === 1) sheet.footers.push(marginOf(data, source));
    else if (type === RECORD.conditionalFormat) sheet.painted.push(rangeAt(data, 4));
    else if (type === RECORD.newConditionalFormat) sheet.painted.push(rangeAt(data, 16));
    else if (type === RECORD.background) sheet.painted.push(WHOLE_SHEET);
    else if (type === RECORD.phonetics && fieldAt(data, 4) > 0)
      sheet.notices.add("styles_not_read");
    else if (type === RECORD.columnInfo && fieldAt(data, 8) & 1) {
      sheet.hiddenColumns.push([fieldAt(data, 0), fieldAt(data, 2)]);
    } else if (type === RECORD.row) {
      const [row, flags] = [fieldAt(data, 0), fieldAt(data, 12)];
      if (flags & HIDDEN_ROW) sheet.hiddenRows.add(row);
      if (flags & ROW_LEVEL) sheet.grid.levels.groups.set(row, flags & ROW_LEVEL);
    }
  }
}

function marginOf(data: Buffer, source: BiffSheet): string {
  return source.isUnicode ? unicodeAt(data, 2, fieldAt(data, 0)) : shortText(data, source);
}
