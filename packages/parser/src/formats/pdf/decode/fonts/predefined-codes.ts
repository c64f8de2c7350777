// Adobe's Chinese, Japanese and Korean encodings are ordinary character sets under other names.
import { createRequire } from "node:module";
import type { Codes } from "./font.ts";

const require = createRequire(import.meta.url);

type CodeLength = (first: number, second: number) => number;

const doubleByte: CodeLength = (first) => (first > 0x80 ? 2 : 1);
const CHARACTER_SETS: [name: RegExp, set: string, length: CodeLength][] = [
  [/UCS2|UTF16/, "utf16be", (first) => (first >> 2 === 0x36 ? 4 : 2)],
  [/UTF32/, "utf32be", () => 4],
  [/UTF8/, "utf8", (first) => Math.max(1, Math.clz32(~first << 24))],
  [/RKSJ/, "shiftjis", (first) => (first > 0x80 && (first < 0xa0 || first > 0xdf) ? 2 : 1)],
  [/^(?:78-)?EUC-/, "eucjp", doubleByte],
  [/^GB.*EUC|^GBK/, "gb18030", (first, second) => (first <= 0x80 ? 1 : second < 0x40 ? 4 : 2)],
  [/B5/, "big5", doubleByte],
  [/^KSC.*(?:EUC|UHC)/, "cp949", doubleByte],
];
/** In these, Latin letters have widths of their own. In the others each is half a square wide. */
const PROPORTIONAL = /^(?!.*-HW-)(?:Uni|90msp|\d\dpv|GBKp|\w+pc-|ETenms|KSCms)/;
/** Every collection numbers its glyphs from the space, which is 1. */
const BEFORE_FIRST_GLYPH = 0x1f;

/** The codes of a font with a named encoding. `widths` are by glyph, in thousandths. */
export function predefinedCodes(
  encoding: string,
  widths: Map<number, number>,
  isVertical: boolean,
): Codes {
  const [, set, lengthOf = doubleByte] = CHARACTER_SETS.find(([name]) => name.test(encoding)) ?? [];
  const isProportional = PROPORTIONAL.test(encoding);

  function text(code: number): string | undefined {
    if (!set) return undefined;
    const { decode }: typeof import("iconv-lite") = require("iconv-lite");
    const digits = code.toString(16);
    const length = Math.max(lengthOf(0, 0), Math.ceil(digits.length / 2));
    return decode(Buffer.from(digits.padStart(2 * length, "0"), "hex"), set);
  }

  function width(code: number, text: string): number {
    if (isVertical || (code >= 0x100 && !/^[\uff61-\uff9f]/.test(text))) return 1;
    const own = isProportional && code < 0x7f ? widths.get(code - BEFORE_FIRST_GLYPH) : undefined;
    return (own ?? 500) / 1000;
  }

  return {
    lengthAt: (bytes, at) => lengthOf(bytes.charCodeAt(at), bytes.charCodeAt(at + 1)),
    text,
    width,
    isVertical,
    isGuessed: !set,
    isKnownToPdfjs: !set,
  };
}
