import { constants, inflateSync } from "node:zlib";
import type { Block } from "../../../model/blocks.ts";
import type { Tally } from "../../../model/tally.ts";
import { findRecords, type OfficeRecord } from "../../../ooxml/binary/records.ts";
import { objectBlocks } from "../../../ooxml/embedded-file.ts";
import type { ReaderInput } from "../../../reading.ts";
import type { openRecords } from "./ppt-records.ts";

const OBJECT = 0x0fc3;
const FIELD = { aspect: 0, id: 8, storage: 16, end: 20 };
const SHOWN_AS_CONTENT = 1;

/** The workbooks and documents that slides show in place, by their ids. All share the limit on unpacked bytes. */
export async function readObjects(
  { document, byId }: ReturnType<typeof openRecords>,
  { readMember, limits }: ReaderInput,
  tally: Tally,
): Promise<Map<number | undefined, Block[] | undefined>> {
  const objects = new Map<number | undefined, Block[] | undefined>();
  let bytesLeft = limits.unzippedBytes;
  for (const { body } of findRecords([document], OBJECT)) {
    if (body.length < FIELD.end || body.readUInt32LE(FIELD.aspect) !== SHOWN_AS_CONTENT) continue;
    const id = body.readUInt32LE(FIELD.id);
    const bytes = unpack(
      () => byId(body.readUInt32LE(FIELD.storage)),
      Math.min(bytesLeft, limits.fileBytes),
    );
    bytesLeft -= bytes?.length ?? 0;
    if (bytes) objects.set(id, await objectBlocks(bytes, id, { readMember, tally }));
  }
  return objects;
}

/** Undefined for a link, and for an object that is broken or too large. Its slide reports that. */
function unpack(find: () => OfficeRecord, maxOutputLength: number): Buffer | undefined {
  try {
    const { instance: isPacked, body } = find();
    // The packed stream may lack its end.
    const options = { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH };
    return isPacked ? inflateSync(body.subarray(4), options) : body;
  } catch {
    return undefined;
  }
}
