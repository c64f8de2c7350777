import { END, Keyword, Lexer } from "../file/lexer.ts";
import { fromUtf16, PdfString, type Value } from "../file/objects.ts";
import { textOfGlyphName } from "./glyph-names.ts";

interface Range {
  first: number;
  last: number;
  /** What the first code stands for, or what each does. */
  target: Value;
}

/** A CMap: from a font's codes to text (ToUnicode), or to the numbers of its glyphs. */
export class CharacterMap {
  /** Whether it builds on a map that the file does not hold. */
  extendsAnother = false;
  readonly #singles = new Map<number, Value>();
  readonly #ranges: Range[] = [];
  readonly #codeSpaces: [low: string, high: string][] = [];

  constructor(bytes: Buffer) {
    const lexer = new Lexer(bytes);
    let operands: Value[] = [];
    for (let token = lexer.next(); token !== END; token = lexer.next()) {
      if (token instanceof Keyword) {
        this.#add(token.word, operands);
        operands = [];
      } else operands.push(token);
    }
  }

  #add(keyword: string, operands: Value[]): void {
    if (keyword === "usecmap") this.extendsAnother = true;
    const step = /^end(?:bf|cid)range$/.test(keyword) ? 3 : 2;
    for (let at = 0; at + step <= operands.length; at += step) {
      const [first, second, target] = [operands[at], operands[at + 1], operands[at + 2]];
      if (!(first instanceof PdfString)) return;
      if (/^end(?:bf|cid)char$/.test(keyword)) this.#singles.set(codeOf(first.bytes), second);
      else if (!(second instanceof PdfString)) return;
      else if (keyword === "endcodespacerange") this.#codeSpaces.push([first.bytes, second.bytes]);
      else if (step === 3) {
        this.#ranges.push({ first: codeOf(first.bytes), last: codeOf(second.bytes), target });
      }
    }
  }

  #find(code: number): [target: Value, offset: number] {
    if (this.#singles.has(code)) return [this.#singles.get(code), 0];
    const range = this.#ranges.findLast(({ first, last }) => code >= first && code <= last);
    if (!range) return [undefined, 0];
    const offset = code - range.first;
    return Array.isArray(range.target) ? [range.target[offset], 0] : [range.target, offset];
  }

  text(code: number): string | undefined {
    const [target, offset] = this.#find(code);
    if (typeof target === "string") return textOfGlyphName(target);
    if (typeof target === "number") return String.fromCharCode(target + offset);
    if (!(target instanceof PdfString)) return undefined;
    const text = target.bytes.length === 1 ? target.bytes : fromUtf16(target.bytes);
    return (
      text && text.slice(0, -1) + String.fromCharCode(text.charCodeAt(text.length - 1) + offset)
    );
  }

  glyph(code: number): number {
    const [target, offset] = this.#find(code);
    return typeof target === "number" ? target + offset : 0;
  }

  /** How many bytes the code at `at` has. */
  codeLength(bytes: string, at: number): number {
    const byte = bytes.charAt(at);
    const space = this.#codeSpaces.find(
      ([low, high]) => byte >= low.charAt(0) && byte <= high.charAt(0),
    );
    return space?.[0].length || 2;
  }
}

export function codeOf(bytes: string, start = 0, length = bytes.length): number {
  let code = 0;
  for (let at = start; at < start + length; at++) code = code * 256 + (bytes.charCodeAt(at) || 0);
  return code;
}
