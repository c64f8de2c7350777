import { type BiffRecord, fieldAt, RECORD } from "./biff-records.ts";

/** The drawing records of [MS-ODRAW]. */
const ART = { entry: 0xf007, properties: 0xf00b } as const;
const CONTAINER = 0xf;
const HEADER_BYTES = 8;
const ENTRY_BYTES = 36;
const DIGEST_BYTES = 16;
const PROPERTY_BYTES = 6;
const IMAGE_NUMBER = 0x4104;

/** The workbook's encoded images, which shapes count from 1. */
export function biffImages(records: readonly BiffRecord[]): Buffer[] {
  const pieces: Buffer[] = [];
  for (const { type, data } of records) {
    const continues = type === RECORD.continued && pieces.length > 0;
    if (type === RECORD.drawingGroup || continues) pieces.push(data);
    else if (pieces.length > 0) break;
  }
  return artRecords(Buffer.concat(pieces), ART.entry).map(({ data }) => {
    const image = data.subarray(ENTRY_BYTES + (data[33] ?? 0));
    // One digest or two, and a tag, come before the image's own bytes.
    const digests = fieldAt(image, 0) & 0x10 ? 2 : 1;
    return image.subarray(HEADER_BYTES + digests * DIGEST_BYTES + 1);
  });
}

/** The number of the image that a drawing record's last shape shows; 0 for none. */
export function imageNumberIn(drawing: Buffer): number {
  const { count = 0, data = drawing } = artRecords(drawing, ART.properties).at(-1) ?? {};
  for (let at = 0; at < count * PROPERTY_BYTES; at += PROPERTY_BYTES) {
    if (fieldAt(data, at) === IMAGE_NUMBER) return fieldAt(data, at + 2);
  }
  return 0;
}

/** Those of one type, at any depth: a container's children follow its header. */
function artRecords(bytes: Buffer, type: number): { count: number; data: Buffer }[] {
  const found = [];
  for (let at = 0; at + HEADER_BYTES <= bytes.length; ) {
    const [opening, start] = [fieldAt(bytes, at), at + HEADER_BYTES];
    const end = (opening & CONTAINER) === CONTAINER ? start : start + bytes.readUInt32LE(at + 4);
    if (fieldAt(bytes, at + 2) === type) {
      found.push({ count: opening >> 4, data: bytes.subarray(start, end) });
    }
    at = end;
  }
  return found;
}
