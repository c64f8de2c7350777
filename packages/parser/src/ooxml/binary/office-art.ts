import type { Picture } from "../../model/blocks.ts";
import { childrenOf, findRecords, type OfficeRecord, recordAt } from "./records.ts";

// The drawings of DOC, PPT and XLS ([MS-ODRAW]).

export const ART = {
  drawing: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  imageEntry: 0xf007,
  groupSpace: 0xf009,
  identity: 0xf00a,
  text: 0xf00d,
  placeInGroup: 0xf00f,
  place: 0xf010,
  clientData: 0xf011,
};
const PROPERTY_TABLES = [0xf00b, 0xf122];
const IMAGE_NUMBER = 0x0104;
const DESCRIPTION = 0x0381;
const HAS_EXTRA_BYTES = 0x8000;
/** JPEG, PNG and TIFF. */
const BITMAPS = [0xf01d, 0xf02a, 0xf01e, 0xf029];
const ENTRY = { id: 2, offset: 28, nameLength: 33, bytes: 36 };
const ID_BYTES = 16;

/** A shape's properties by their codes. */
export function propertiesOf(shape: OfficeRecord | undefined): Map<number, number | Buffer> {
  const properties = new Map<number, number | Buffer>();
  for (const { type, instance: count, body } of childrenOf(shape)) {
    if (!PROPERTY_TABLES.includes(type)) continue;
    let extra = 6 * count;
    for (let at = 0; at < 6 * count && at + 6 <= body.length; at += 6) {
      const [code, value] = [body.readUInt16LE(at), body.readUInt32LE(at + 2)];
      const hasExtra = code & HAS_EXTRA_BYTES;
      properties.set(code & 0x3fff, hasExtra ? body.subarray(extra, extra + value) : value);
      if (hasExtra) extra += value;
    }
  }
  return properties;
}

/** A file's images. An entry holds its image, or says where in `stream` it is. */
export class ImageStore {
  readonly #entries: OfficeRecord[];
  readonly #stream: Buffer;

  constructor(records: OfficeRecord[], stream: Buffer) {
    this.#entries = findRecords(records, ART.imageEntry);
    this.#stream = stream;
  }

  /** Undefined for a shape that is no picture. */
  pictureOf(shape: OfficeRecord | undefined, ownEntry?: OfficeRecord): Picture | undefined {
    const properties = propertiesOf(shape);
    const entry = (ownEntry ?? this.#entries[Number(properties.get(IMAGE_NUMBER)) - 1])?.body;
    if (!entry) return undefined;
    const description = properties.get(DESCRIPTION);
    return {
      kind: "picture",
      id: entry.toString("hex", ENTRY.id, ENTRY.id + ID_BYTES),
      alternativeText: Buffer.isBuffer(description)
        ? description.toString("utf16le").replaceAll("\0", "")
        : "",
      load: () => this.#load(entry),
    };
  }

  #load(entry: Buffer): Buffer | undefined {
    if (entry.length < ENTRY.bytes) return undefined;
    const own = entry.subarray(ENTRY.bytes + entry.readUInt8(ENTRY.nameLength));
    const bytes = own.length > 0 ? own : this.#stream.subarray(entry.readUInt32LE(ENTRY.offset));
    if (bytes.length < ID_BYTES) return undefined;
    const { type, instance, body } = recordAt(bytes, 0);
    // One id or two, and a tag, come before the image.
    return BITMAPS.includes(type) ? body.subarray(ID_BYTES * (1 + (instance & 1)) + 1) : undefined;
  }
}
