import { inflateRawSync } from "node:zlib";
import { PdfName, PdfStream } from "@libpdf/core";
import { PastBound } from "./bounds.ts";
import type { Dictionary } from "./objects.ts";

const ZLIB_HEADER_BYTES = 2;
const LZW = { clear: 256, end: 257, mostCodes: 4096, widestCode: 12 };

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The library widens its codes one step late, and so fails on all but the shortest streams. */
function fromLzw(bytes: Uint8Array, most: number): Buffer {
  const table: Uint8Array[] = Array.from({ length: LZW.end + 1 }, (_, code) => Uint8Array.of(code));
  const pieces: Uint8Array[] = [];
  let previous: Uint8Array | undefined;
  let [bits, bitCount, length] = [0, 0, 0];
  for (const byte of bytes) {
    bits = (bits << 8) | byte;
    bitCount += 8;
    const width = Math.min(LZW.widestCode, 32 - Math.clz32(table.length + 1));
    if (bitCount < width) continue;
    bitCount -= width;
    const code = (bits >>> bitCount) & ((1 << width) - 1);
    if (code === LZW.end) break;
    if (code === LZW.clear) {
      table.length = LZW.end + 1;
      previous = undefined;
      continue;
    }
    if (previous && table.length < LZW.mostCodes) {
      table.push(Buffer.concat([previous, (table[code] ?? previous).subarray(0, 1)]));
    }
    previous = table[code];
    if (!previous) throw new Error("An LZW stream is damaged.");
    length += previous.length;
    if (length > most) throw new PastBound("bytes");
    pieces.push(previous);
  }
  return Buffer.concat(pieces);
}

/** The library's inflating has no limit. Raw, since many writers get the checksum wrong. */
function fromFlate(bytes: Uint8Array, most: number): Buffer {
  try {
    // Most streams then unpack in one step, and small ones take no more memory than they need.
    const chunkSize = Math.min(8 * bytes.length + 256, 2 ** 20);
    return inflateRawSync(bytes.subarray(ZLIB_HEADER_BYTES), { chunkSize, maxOutputLength: most });
  } catch (error) {
    throw error instanceof RangeError ? new PastBound("bytes") : error;
  }
}

function byLibrary(stream: PdfStream): Uint8Array {
  const bytes = stream.getDecodedData();
  if (bytes === stream.data || bytes.length === 0) throw new Error("A stream does not unpack.");
  return bytes;
}

/** A stream's bytes with its filters undone. Throws if they are damaged, or more than `most`. */
export function unpack(stream: PdfStream, head: Dictionary, most: number): Buffer {
  const undo = (bytes: Uint8Array, filter: unknown): Uint8Array => {
    if (bytes.length === 0) return bytes;
    if (filter === "LZWDecode") return fromLzw(bytes, most);
    return filter === "FlateDecode"
      ? fromFlate(bytes, most)
      : byLibrary(PdfStream.fromDict({ Filter: PdfName.of(String(filter)) }, bytes));
  };
  const hasParameters = head.dictionaries("DecodeParms").some(({ entries }) => entries.size > 0);
  const bytes = hasParameters ? byLibrary(stream) : head.list("Filter").reduce(undo, stream.data);
  if (bytes.length > most) throw new PastBound("bytes");
  return asBuffer(bytes);
}
