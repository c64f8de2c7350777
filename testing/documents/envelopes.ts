/** A value in BER. Its length always takes four bytes. */
function ber(tag: number, ...content: Buffer[]): Buffer {
  const body = Buffer.concat(content);
  const head = Buffer.of(tag, 0x84, 0, 0, 0, 0);
  head.writeUInt32BE(body.length, 2);
  return Buffer.concat([head, body]);
}

const contentType = (last: number) => Buffer.from(`06092a864886f70d01070${last}`, "hex");

/** A `.p7m` without signers, its content in pieces. Type 3 says that it is encrypted. */
export function envelopeOf(content: Buffer | string | undefined, type = 2): Buffer {
  const bytes = Buffer.from(content ?? "");
  const pieces = [bytes.subarray(0, 10), bytes.subarray(10)].map((piece) => ber(0x04, piece));
  const held = content === undefined ? [] : [ber(0xa0, ber(0x24, ...pieces))];
  const fields = [Buffer.of(2, 1, 1), ber(0x31), ber(0x30, contentType(1), ...held), ber(0x31)];
  return ber(0x30, contentType(type), ber(0xa0, ber(0x30, ...fields)));
}

const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

function attribute(level: number, id: number, data: Buffer): Buffer {
  return Buffer.concat([Buffer.of(level), numbers(id, data.length), data, Buffer.alloc(2)]);
}

/** A named number, which is to be passed over, and one text. */
function properties(id: number, text: string): Buffer {
  const value = Buffer.from(`${text}\0`, "utf16le");
  return Buffer.concat([
    numbers(2, 0x80000003, 0, 0, 0, 0, 0, 1, 7),
    numbers(id * 0x10000 + 0x1f, 1, value.length),
    value,
    Buffer.alloc(-value.length & 3),
  ]);
}

/** Outlook's `winmail.dat`, with files by their names. */
export function winmailOf(text: string, files: Record<string, Buffer | string> = {}): Buffer {
  return Buffer.concat([
    Buffer.from("789f3e220100", "hex"),
    attribute(1, 0x69003, properties(0x1000, text)),
    ...Object.entries(files).flatMap(([name, content]) => [
      attribute(2, 0x69002, Buffer.alloc(14)),
      attribute(2, 0x18010, Buffer.from("SHORT~1.TXT\0")),
      attribute(2, 0x6800f, Buffer.from(content)),
      attribute(2, 0x69005, properties(0x3707, name)),
    ]),
  ]);
}
