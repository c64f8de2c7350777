/** The record types of [MS-XLSB] that are read here rather than by SheetJS. */
export const RECORD = {
  row: 0,
  sharedStringCell: 7,
  lastCell: 11,
  sharedString: 19,
  font: 43,
  fill: 45,
  style: 47,
  columnInfo: 60,
  richCell: 62,
  pivotLocation: 314,
  table: 343,
  conditionalFormat: 461,
  margins: 479,
  background: 562,
  cellStyles: 617,
} as const;

/** Such a record opens with its column and its style. */
export function isCellRecord(type: number): boolean {
  return (type > RECORD.row && type <= RECORD.lastCell) || type === RECORD.richCell;
}

export function* xlsbRecords(part: Buffer): Generator<{ type: number; data: Buffer }> {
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
    offset += length;
    if (offset <= part.length) yield { type, data: part.subarray(offset - length, offset) };
  }
}
