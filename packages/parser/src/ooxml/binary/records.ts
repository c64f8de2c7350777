/** A record of [MS-PPT] or of a drawing ([MS-ODRAW]). The body of a container holds more records. */
export interface OfficeRecord {
  type: number;
  instance: number;
  isContainer: boolean;
  body: Buffer;
}

const HEADER_BYTES = 8;

export function recordAt(bytes: Buffer, offset: number): OfficeRecord {
  const options = bytes.readUInt16LE(offset);
  const start = offset + HEADER_BYTES;
  return {
    type: bytes.readUInt16LE(offset + 2),
    instance: options >> 4,
    isContainer: (options & 0xf) === 0xf,
    body: bytes.subarray(start, start + bytes.readUInt32LE(offset + 4)),
  };
}

export function childrenOf(parent: { body: Buffer } | undefined): OfficeRecord[] {
  const records: OfficeRecord[] = [];
  for (let offset = 0; parent && offset + HEADER_BYTES <= parent.body.length; ) {
    const record = recordAt(parent.body, offset);
    records.push(record);
    offset += HEADER_BYTES + record.body.length;
  }
  return records;
}

export function childOf(
  parent: OfficeRecord | undefined,
  type: number,
  instance?: number,
): OfficeRecord | undefined {
  return childrenOf(parent).find(
    (child) => child.type === type && (instance === undefined || child.instance === instance),
  );
}

/** The outermost records of a type among these and below them. */
export function findRecords(records: readonly OfficeRecord[], type: number): OfficeRecord[] {
  return records.flatMap((record) => {
    if (record.type === type) return [record];
    return record.isContainer ? findRecords(childrenOf(record), type) : [];
  });
}
