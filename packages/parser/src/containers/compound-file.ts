import CFB from "cfb";

/** Gives a stream at a compound file's root by its name; one that is missing is empty. */
export type Streams = (name: string) => Buffer;

const TABLE_SECTORS_FIELD = 44;
const SECTOR_BYTES = 512;
const IDS_PER_SECTOR = 128;

/** A name always gives the same buffer, so changes to it last. */
export function readStreams(bytes: Buffer): Streams {
  const container = CFB.read(bytes, { type: "buffer" });
  return (name) => {
    const entry = CFB.find(container, `/${name}`);
    if (!entry?.content) return Buffer.alloc(0);
    const content = Buffer.isBuffer(entry.content) ? entry.content : Buffer.from(entry.content);
    entry.content = content;
    return content;
  };
}

export function writeStreams(streams: Record<string, Buffer>): Buffer {
  const container = CFB.utils.cfb_new();
  for (const [name, bytes] of Object.entries(streams)) CFB.utils.cfb_add(container, name, bytes);
  return withListedSectors(CFB.write(container, { type: "buffer" }));
}

/**
 * The `cfb` package, which also writes decrypted files, marks the spare end of its sector table
 * as used. anydoc refuses such a file unless those sectors exist.
 */
export function withListedSectors(bytes: Buffer): Buffer {
  const listedBytes = (bytes.readUInt32LE(TABLE_SECTORS_FIELD) * IDS_PER_SECTOR + 1) * SECTOR_BYTES;
  return Buffer.concat([bytes], Math.max(listedBytes, bytes.length));
}
