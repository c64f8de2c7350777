// A compact Type 1 font (Adobe's technical note 5176) maps codes to glyphs, and glyphs to names.
import { UNKNOWN } from "./font.ts";
import { textOfGlyphName } from "./glyph-names.ts";
import { inEncoding } from "./standard-fonts.ts";

const OPERATOR = { escape: 12, charset: 15, encoding: 16, glyphs: 17, last: 21 };
/** A font's own names are numbered from here. Those below are the same in every font. */
const FIRST_OWN_NAME = 391;
const FIRST_LIGATURE = 266;
/** The names that follow those of the standard encoding. */
const LATIN = "¹¬μ™Ð½±Þ¼÷¦°þ¾²®−ð×³©ÁÂÄÀÅÃÇÉÊËÈÍÎÏÌÑÓÔÖÒÕŠÚÛÜÙÝŸŽáâäàåãçéêëèíîïìñóôöòõšúûüùýÿž";
/** The pieces of a drawing have such names, for which no table has a character. */
const NUMBERED = /^[ad]\d+$/;
const HAS_SUPPLEMENT = 0x80;

const upTo = (length: number, first = 0): number[] =>
  Array.from({ length }, (_, index) => first + index);
const STANDARD = upTo(256).map((code) => inEncoding("StandardEncoding", code));
const COMMON_TEXTS = [undefined, ...STANDARD.filter(Boolean), ...LATIN];

/** The items of the list that starts at `start`, and where it ends. */
function listAt(program: Buffer, start: number): { items: Buffer[]; end: number } {
  const count = program.readUInt16BE(start);
  if (count === 0) return { items: [], end: start + 2 };
  const size = program.readUInt8(start + 2);
  const offsetOf = (index: number): number =>
    start + 2 + (count + 1) * size + program.readUIntBE(start + 3 + index * size, size);
  const items = upTo(count).map((index) => program.subarray(offsetOf(index), offsetOf(index + 1)));
  return { items, end: offsetOf(count) };
}

/** The last whole number before each operator of a dictionary. */
function offsetsIn(dictionary: Buffer): Map<number, number> {
  const offsets = new Map<number, number>();
  for (let at = 0, value = 0; at < dictionary.length; ) {
    const byte = dictionary.readUInt8(at++);
    if (byte === OPERATOR.escape) at++;
    else if (byte <= OPERATOR.last) offsets.set(byte, value);
    else if (byte === 28 || byte === 29) {
      const size = byte === 28 ? 2 : 4;
      value = dictionary.readIntBE(at, size);
      at += size;
    } else if (byte === 30) while ((dictionary.readUInt8(at++) & 0xf) !== 0xf);
    else value = byte <= 246 ? byte - 139 : (byte - 247) * 256 + dictionary.readUInt8(at++) + 108;
  }
  return offsets;
}

/** The number of each glyph's name. */
function charsetAt(program: Buffer, start: number, glyphCount: number): number[] {
  if (start === 0) return upTo(glyphCount);
  const names = [0];
  // The format is also the size of a range's length.
  const format = program.readUInt8(start);
  for (let at = start + 1; names.length < glyphCount; at += 2 + format) {
    const more = format && program.readUIntBE(at + 2, format);
    for (const name of upTo(more + 1, program.readUInt16BE(at))) names.push(name);
  }
  return names;
}

/** The number of each code's name. */
function encodingAt(program: Buffer, start: number, charset: number[]): Map<number, number> {
  const format = program.readUInt8(start);
  const [count, size] = [program.readUInt8(start + 1), 1 + (format & 1)];
  const codes = upTo(count).flatMap((index) => {
    const at = start + 2 + size * index;
    return upTo(size === 1 ? 1 : program.readUInt8(at + 1) + 1, program.readUInt8(at));
  });
  const names = new Map(codes.map((code, index) => [code, charset[index + 1] ?? 0]));
  const end = start + 2 + size * count;
  for (const index of upTo(format & HAS_SUPPLEMENT && program.readUInt8(end))) {
    names.set(program.readUInt8(end + 1 + 3 * index), program.readUInt16BE(end + 2 + 3 * index));
  }
  return names;
}

/** The text of each code, as far as it is known. Undefined if the program cannot be read. */
export function compactEncoding(program: Buffer): Map<number, string | undefined> | undefined {
  try {
    const fonts = listAt(program, listAt(program, program.readUInt8(2)).end);
    const ownNames = listAt(program, fonts.end).items;
    const offsets = offsetsIn(fonts.items[0] as Buffer);
    const start = offsets.get(OPERATOR.encoding) ?? 0;
    if (start <= 1) return start === 0 ? new Map(STANDARD.entries()) : undefined;
    const glyphCount = program.readUInt16BE(offsets.get(OPERATOR.glyphs) ?? -1);
    const charset = charsetAt(program, offsets.get(OPERATOR.charset) ?? 0, glyphCount);
    const textOf = (name: number): string | undefined => {
      const own = ownNames[name - FIRST_OWN_NAME]?.toString("latin1");
      if (own) return NUMBERED.test(own) ? UNKNOWN : textOfGlyphName(own);
      return COMMON_TEXTS[name] ?? ["ff", "ffi", "ffl"][name - FIRST_LIGATURE];
    };
    const names = [...encodingAt(program, start, charset)];
    return new Map(names.map(([code, name]) => [code, textOf(name)]));
  } catch {
    return undefined;
  }
}
