import type { Streams } from "../../containers/compound-file.ts";

/** A record of [MS-PPT]. The body of a container holds more records. */
export interface PptRecord {
  type: number;
  instance: number;
  isContainer: boolean;
  body: Buffer;
}

const HEADER_BYTES = 8;
const USER_EDIT = 0x0ff5;

function recordAt(bytes: Buffer, offset: number): PptRecord {
  const options = bytes.readUInt16LE(offset);
  const start = offset + HEADER_BYTES;
  return {
    type: bytes.readUInt16LE(offset + 2),
    instance: options >> 4,
    isContainer: (options & 0xf) === 0xf,
    body: bytes.subarray(start, start + bytes.readUInt32LE(offset + 4)),
  };
}

export function childrenOf(parent: PptRecord | undefined): PptRecord[] {
  const records: PptRecord[] = [];
  for (let offset = 0; parent && offset + HEADER_BYTES <= parent.body.length; ) {
    const record = recordAt(parent.body, offset);
    records.push(record);
    offset += HEADER_BYTES + record.body.length;
  }
  return records;
}

export function childOf(
  parent: PptRecord | undefined,
  type: number,
  instance?: number,
): PptRecord | undefined {
  return childrenOf(parent).find(
    (child) => child.type === type && (instance === undefined || child.instance === instance),
  );
}

/** The outermost records of a type among these and below them. */
export function findRecords(records: readonly PptRecord[], type: number): PptRecord[] {
  return records.flatMap((record) => {
    if (record.type === type) return [record];
    return record.isContainer ? findRecords(childrenOf(record), type) : [];
  });
}

/**
 * The document's record, and a look-up of the others by id. A file may also hold their older
 * versions, so its edits are followed from the newest back. Throws a RangeError on broken ones.
 */
export function openRecords(streams: Streams): {
  document: PptRecord;
  byId(id: number): PptRecord;
} {
  const bytes = streams("PowerPoint Document");
  const offsetById = new Map<number, number>();
  const newest = streams("Current User").readUInt32LE(16);
  const edits = new Set([newest]);
  for (const offset of edits) {
    const { type, body } = recordAt(bytes, offset);
    if (type !== USER_EDIT) throw new RangeError("An edit is missing.");
    addOffsets(recordAt(bytes, body.readUInt32LE(12)).body, offsetById);
    if (body.readUInt32LE(8) !== 0) edits.add(body.readUInt32LE(8));
  }
  const byId = (id: number): PptRecord => recordAt(bytes, offsetById.get(id) ?? bytes.length);
  return { document: byId(recordAt(bytes, newest).body.readUInt32LE(16)), byId };
}

function addOffsets(directory: Buffer, offsetById: Map<number, number>): void {
  for (let offset = 0; offset < directory.length; offset += 4) {
    const range = directory.readUInt32LE(offset);
    const first = range & 0xfffff;
    for (let id = first; id < first + (range >>> 20); id++) {
      offset += 4;
      if (!offsetById.has(id)) offsetById.set(id, directory.readUInt32LE(offset));
    }
  }
}
