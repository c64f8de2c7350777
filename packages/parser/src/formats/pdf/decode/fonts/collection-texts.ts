// Adobe numbers the glyphs of Chinese, Japanese and Korean fonts alike. pdf.js ships their
// characters as packed tables, and gives no access to them.
import { readFileSync } from "node:fs";
import { cmapsFolder } from "../pdfjs.ts";

const RECORD = { codeSpace: 0, characters: 4, ranges: 5, comment: 7 };
const IS_SEQUENCE = 0x10;
/** The selector of a glyph's variant would only keep a search from finding its character. */
const VARIANT = /\p{Variation_Selector}/gu;

function unpack(bytes: Buffer): Map<number, string> {
  const texts = new Map<number, string>();
  let at = 1;
  const fixed = (length: number): bigint => {
    at += length;
    return BigInt(`0x${bytes.toString("hex", at - length, at)}`);
  };
  function varying(): bigint {
    let value = 0n;
    do value = (value << 7n) | BigInt(bytes.readUInt8(at) & 0x7f);
    while (bytes.readUInt8(at++) & 0x80);
    return value;
  }
  const signed = (value: bigint): bigint => (value & 1n ? ~(value >> 1n) : value >> 1n);

  while (at < bytes.length) {
    const head = bytes.readUInt8(at++);
    const [kind, length, count] = [head >> 5, (head & 0xf) + 1, Number(varying())];
    let [last, target] = [0n, 0n];
    for (let index = 0; index < count; index++) {
      if (kind === RECORD.comment) {
        varying();
        continue;
      }
      const first = index === 0 ? fixed(2) : last + 1n + (head & IS_SEQUENCE ? 0n : varying());
      last = kind === RECORD.characters ? first : first + varying();
      if (kind === RECORD.codeSpace) continue;
      target =
        kind === RECORD.ranges || index === 0 ? fixed(length) : target + 1n + signed(varying());
      for (let glyph = first; glyph <= last; glyph++) {
        const digits = BigInt.asUintN(8 * length, target + glyph - first).toString(16);
        const units = Buffer.from(digits.padStart(2 * length, "0"), "hex");
        texts.set(Number(glyph), units.swap16().toString("utf16le").replace(VARIANT, ""));
      }
    }
  }
  return texts;
}

const known = new Map<string, Map<number, string>>();

/** The text of each glyph of a collection, such as `Japan1`. */
export function collectionTexts(collection: string): Map<number, string> {
  const texts =
    known.get(collection) ?? unpack(readFileSync(`${cmapsFolder()}Adobe-${collection}-UCS2.bcmap`));
  known.set(collection, texts);
  return texts;
}
