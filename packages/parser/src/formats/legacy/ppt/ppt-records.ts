import type { Streams } from "../../../containers/compound-file.ts";
import { type OfficeRecord, recordAt } from "../../../ooxml/binary/records.ts";

const USER_EDIT = 0x0ff5;

/**
 * The document's record, and a look-up of the others by id. A file may also hold their older
 * versions, so its edits are followed from the newest back. Throws a RangeError on broken ones.
 */
export function openRecords(streams: Streams): {
  document: OfficeRecord;
  byId(id: number): OfficeRecord;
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
  const byId = (id: number): OfficeRecord => recordAt(bytes, offsetById.get(id) ?? bytes.length);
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
