import iconv from "iconv-lite";
import { type CellRange, rangeOf } from "../cell-reference.ts";

/** The record types of [MS-XLS] that are read here rather than by SheetJS. */
export const RECORD = {
  endOfFile: 0x000a,
  header: 0x0014,
  footer: 0x0015,
  note: 0x001c,
  filePass: 0x002f,
  font: 0x0031,
  continued: 0x003c,
  codePage: 0x0042,
  object: 0x005d,
  columnInfo: 0x007d,
  boundSheet: 0x0085,
  palette: 0x0092,
  cellStyle: 0x00e0,
  background: 0x00e9,
  drawingGroup: 0x00eb,
  drawing: 0x00ec,
  phonetics: 0x00ef,
  strings: 0x00fc,
  conditionalFormat: 0x01b0,
  textObject: 0x01b6,
  row: 0x0208,
  beginOfFile: 0x0809,
  newConditionalFormat: 0x0879,
  seriesText: 0x100d,
  chartText: 0x1025,
  objectLink: 0x1027,
} as const;

export interface BiffRecord {
  type: number;
  offset: number;
  data: Buffer;
}

const WANTED = new Set<number>(Object.values(RECORD));
const HEADER_BYTES = 4;
const BIFF8 = 0x0600;

/** The records of some types from an offset on, in the order of the workbook's stream. */
export function* biffRecords(
  stream: Buffer,
  types: ReadonlySet<number> = WANTED,
  start = 0,
): Generator<BiffRecord> {
  for (let offset = start; offset + HEADER_BYTES <= stream.length; ) {
    const type = stream.readUInt16LE(offset);
    const end = offset + HEADER_BYTES + stream.readUInt16LE(offset + 2);
    if (types.has(type)) yield { type, offset, data: stream.subarray(offset + HEADER_BYTES, end) };
    offset = end;
  }
}

/** A 16-bit field; 0 where the record is too short for it. */
export function fieldAt(data: Buffer, offset: number): number {
  return offset + 2 <= data.length ? data.readUInt16LE(offset) : 0;
}

/** Four 16-bit fields that bound a range. */
export function rangeAt(data: Buffer, offset: number): CellRange {
  return rangeOf([0, 2, 4, 6].map((field) => fieldAt(data, offset + field)));
}

/** Up to `length` characters after a flag that says whether they take one byte or two. */
export function unicodeAt(data: Buffer, offset: number, length: number): string {
  const isWide = ((data[offset] ?? 0) & 1) === 1;
  return data.toString(
    isWide ? "utf16le" : "latin1",
    offset + 1,
    offset + 1 + length * (isWide ? 2 : 1),
  );
}

export interface BiffSheet {
  records: BiffRecord[];
  /** Before Excel 97, text is in the workbook's code page. */
  isUnicode: boolean;
  codePage: number;
}

/** Each sheet's records, in the order of the stream, which is also the order SheetJS lists. */
export function biffSheets(records: BiffRecord[]): BiffSheet[] {
  const isUnicode = records[0] !== undefined && fieldAt(records[0].data, 0) === BIFF8;
  const page = records.find(({ type }) => type === RECORD.codePage);
  const codePage = page ? fieldAt(page.data, 0) : 0;
  const starts = records
    .filter(({ type, data }) => type === RECORD.boundSheet && data.length >= 4)
    .map(({ data }) => data.readUInt32LE(0))
    .sort((one, other) => one - other);
  const sheets = new Map<number, BiffSheet>(
    starts.map((start) => [start, { records: [], isUnicode, codePage }]),
  );
  let sheet: BiffSheet | undefined;
  for (const record of records) {
    sheet = sheets.get(record.offset) ?? sheet;
    sheet?.records.push(record);
  }
  return [...sheets.values()];
}

/** A string whose length takes one byte. */
export function shortText(data: Buffer, { isUnicode, codePage }: BiffSheet): string {
  const length = data[0] ?? 0;
  if (isUnicode) return unicodeAt(data, 1, length);
  const encoding = iconv.encodingExists(`cp${codePage}`) ? `cp${codePage}` : "cp1252";
  return iconv.decode(data.subarray(1, 1 + length), encoding);
}
