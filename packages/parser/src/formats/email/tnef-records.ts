// The two kinds of record in `winmail.dat` ([MS-OXTNEF]). Each throws a RangeError where it is cut short.

const FIRST_ATTRIBUTE = 6;
/** A level, an id and a length before its data, and a checksum after. */
const ATTRIBUTE_FRAME_BYTES = 11;
const MULTIPLE = 0x1000;
export const FIRST_NAMED = 0x8000;
const GUID_BYTES = 16;
export const TYPE = { object: 0x0d, text: 0x1e, unicode: 0x1f, guid: 0x48, binary: 0x102 };
const COUNTED = [TYPE.object, TYPE.text, TYPE.unicode, TYPE.binary];
/** Doubles, currency, long integers and times. Other values of a fixed size take four bytes. */
const EIGHT_BYTES = [0x05, 0x06, 0x07, 0x14, 0x40];

export interface Property {
  type: number;
  data: Buffer;
}

/** Each attribute's id and data. Gateways add a line end after the last. */
export function* attributesOf(bytes: Buffer): Generator<[number, Buffer]> {
  for (let at = FIRST_ATTRIBUTE; bytes[at] === 1 || bytes[at] === 2; ) {
    const end = at + ATTRIBUTE_FRAME_BYTES + bytes.readUInt32LE(at + 5);
    if (end > bytes.length) throw new RangeError("An attribute is cut short.");
    yield [bytes.readUInt16LE(at + 1), bytes.subarray(at + 9, end - 2)];
    at = end;
  }
}

/** Each property's id and values. Those with names instead say nothing of the text. */
export function* propertiesOf(list: Buffer): Generator<[number, Property]> {
  let at = 0;
  const take = (length: number): Buffer => {
    const data = list.subarray(at, at + length);
    if (data.length < length) throw new RangeError("A property is cut short.");
    at += length + (-length & 3);
    return data;
  };
  const number = (): number => take(4).readUInt32LE(0);
  for (let left = number(); left > 0; left--) {
    const tag = number();
    const [id, type] = [tag >>> 16, tag & 0xffff & ~MULTIPLE];
    if (id >= FIRST_NAMED) {
      take(GUID_BYTES);
      take(number() === 0 ? 4 : number());
    }
    const isCounted = COUNTED.includes(type);
    const size = type === TYPE.guid ? GUID_BYTES : EIGHT_BYTES.includes(type) ? 8 : 4;
    for (let values = isCounted || tag & MULTIPLE ? number() : 1; values > 0; values--) {
      const data = take(isCounted ? number() : size);
      if (id < FIRST_NAMED)
        yield [id, { type, data: type === TYPE.object ? data.subarray(GUID_BYTES) : data }];
    }
  }
}
