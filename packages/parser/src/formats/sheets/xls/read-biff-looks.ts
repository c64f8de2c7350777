import { fontChanges } from "../display/binary-font.ts";
import type { FontChange } from "../display/cell-look.ts";
import { CellLooks } from "../sheetjs/cell-looks.ts";
import { biffRecords, fieldAt, RECORD } from "./biff-records.ts";
import type { BiffStyles } from "./read-biff-styles.ts";

/** The records of cells with a value. Each opens with its row, its column and its style. */
const CELL = {
  formula: 0x0006,
  numbers: 0x00bd,
  richText: 0x00d6,
  sharedString: 0x00fd,
  number: 0x0203,
  text: 0x0204,
  booleanOrError: 0x0205,
  shortNumber: 0x027e,
} as const;
const TYPES = new Set<number>([...Object.values(CELL), RECORD.endOfFile]);
/** One of several numbers in a record: its style and its value. */
const NUMBER_BYTES = 6;

/** The looks of the cells of the sheet that starts at an offset. Its cells come before any chart. */
export function readBiffLooks(stream: Buffer, start: number, styles: BiffStyles): CellLooks {
  const looks = new CellLooks();
  for (const { type, data } of biffRecords(stream, TYPES, start)) {
    if (type === RECORD.endOfFile) break;
    const count = type === CELL.numbers ? Math.floor((data.length - 6) / NUMBER_BYTES) : 1;
    for (let at = 0; at < count; at++) {
      const look = styles.looks[fieldAt(data, 4 + at * NUMBER_BYTES)];
      looks.set(fieldAt(data, 0), fieldAt(data, 2) + at, look, changesIn(type, data, styles));
    }
  }
  return looks;
}

function changesIn(type: number, data: Buffer, styles: BiffStyles): FontChange[] | undefined {
  if (type === CELL.sharedString && data.length >= 10)
    return styles.changes.get(data.readUInt32LE(6));
  if (type !== CELL.richText) return undefined;
  const length = fieldAt(data, 6);
  if (styles.isUnicode) {
    const width = (data[8] ?? 0) & 1 ? 2 : 1;
    return fontChanges(data.subarray(9 + length * width + 2), styles.fonts);
  }
  // Before Excel 97, offsets and fonts take one byte each.
  return fontChanges(
    Buffer.from(Uint16Array.from(data.subarray(8 + length + 1)).buffer),
    styles.fonts,
  );
}
