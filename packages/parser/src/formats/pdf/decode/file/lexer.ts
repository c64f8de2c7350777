import { checkBound } from "./bounds.ts";
import { Dictionary, PdfString, type Value } from "./objects.ts";
import { MOST_OPERANDS, type Operands } from "./operands.ts";

/** A bare word, such as an operator, or a closing bracket. */
export class Keyword {
  readonly word: string;

  constructor(word: string) {
    this.word = word;
  }
}

export const END: Keyword = new Keyword("");
const LIST_END = new Keyword("]");
const DICTIONARY_END = new Keyword(">>");
const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["null", undefined],
]);

const [REGULAR, SPACE, DELIMITER] = [0, 1, 2];
const KINDS = new Uint8Array(256);
for (const byte of Buffer.from("\0\t\n\f\r ")) KINDS[byte] = SPACE;
for (const byte of Buffer.from("()<>[]{}/%")) KINDS[byte] = DELIMITER;
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, byte) => {
  const digit = Number.parseInt(String.fromCharCode(byte), 16);
  return Number.isNaN(digit) ? -1 : digit;
});
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
/** Every operator is this short, so that its bytes make a small integer to look it up by. */
const LONGEST_OPERATOR = 3;
const OTHER_WORD = -1;
const ONE_NUMBER = new Float64Array(1);

export const operatorCode = (word: string): number => Buffer.from(word).readUIntBE(0, word.length);

export const isSpace = (byte: number | undefined): boolean => KINDS[byte ?? 0] === SPACE;
const startsNumber = (byte: number): boolean =>
  byte <= 0x39 && byte >= 0x2b && byte !== 0x2c && byte !== 0x2f;

function unescaped(_whole: string, escaped: string): string {
  if (/^[0-7]/.test(escaped)) return String.fromCharCode(Number.parseInt(escaped, 8) & 0xff);
  return /^[\r\n]/.test(escaped) ? "" : (ESCAPES[escaped] ?? escaped);
}

/** Reads the syntax that a page's content and a character map share. */
export class Lexer {
  readonly bytes: Buffer;
  at = 0;
  #depth = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  /** The `operatorCode` of the next operator, whose operands it fills in, or 0 at the end. */
  nextOperator(operands: Operands): number {
    const { bytes } = this;
    const { numbers, values } = operands;
    for (let length = 0; ; length += length < MOST_OPERANDS ? 1 : 0) {
      const byte = this.#skipSpace();
      operands.length = length;
      if (startsNumber(byte)) {
        this.#readNumber(numbers, length);
        values[length] = undefined;
        continue;
      }
      let code = 0;
      let { at } = this;
      for (; at < bytes.length && KINDS[bytes[at] as number] === REGULAR; at++) {
        code = (code << 8) | (bytes[at] as number);
      }
      if (at > this.at && at - this.at <= LONGEST_OPERATOR) {
        this.at = at;
        return code;
      }
      const token = this.next();
      if (token instanceof Keyword) return token === END ? 0 : OTHER_WORD;
      numbers[length] = 0;
      values[length] = token;
    }
  }

  /** Gives the byte that it stops at, or 0 at the end. */
  #skipSpace(): number {
    const { bytes } = this;
    for (let { at } = this; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      if (byte === 0x25) while (at < bytes.length && bytes[at] !== 10 && bytes[at] !== 13) at++;
      else if (KINDS[byte] !== SPACE) {
        this.at = at;
        return byte;
      }
    }
    this.at = bytes.length;
    return 0;
  }

  next(): Value | Keyword {
    const byte = this.#skipSpace();
    if (byte === 0) return END;
    if (startsNumber(byte)) {
      this.#readNumber(ONE_NUMBER, 0);
      return ONE_NUMBER[0];
    }
    if (KINDS[byte] === REGULAR) {
      const word = this.#word();
      return CONSTANTS.has(word) ? CONSTANTS.get(word) : new Keyword(word);
    }
    this.at++;
    if (byte === 0x2f) return this.#name();
    if (byte === 0x28) return new PdfString(this.#literal());
    if (byte === 0x5b) return this.#valuesUntil(LIST_END);
    const isDoubled = (byte === 0x3c || byte === 0x3e) && this.bytes[this.at] === byte;
    if (!isDoubled) return byte === 0x3c ? new PdfString(this.#hexadecimal()) : LIST_END;
    this.at++;
    return byte === 0x3c ? this.#dictionary() : DICTIONARY_END;
  }

  /** A number that was returned would have to be allocated. */
  #readNumber(numbers: Float64Array, index: number): void {
    const { bytes } = this;
    let { at } = this;
    const sign = bytes[at] === 0x2d ? -1 : 1;
    while (bytes[at] === 0x2d || bytes[at] === 0x2b) at++;
    let digits = 0;
    let scale = 0;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      if (byte >= 0x30 && byte <= 0x39) {
        digits = digits * 10 + byte - 0x30;
        scale *= 10;
      } else if (byte === 0x2e && scale === 0) scale = 1;
      else break;
    }
    this.at = at;
    numbers[index] = (sign * digits) / (scale || 1);
  }

  #word(): string {
    let word = "";
    while (KINDS[this.bytes[this.at] ?? 0] === REGULAR) {
      word += String.fromCharCode(this.bytes[this.at++] as number);
    }
    return word;
  }

  #name(): string {
    const name = this.#word();
    if (!/[#\x80-\xff]/.test(name)) return name;
    const bytes = name.replace(/#([\da-f]{2})/gi, (_, hex) =>
      String.fromCharCode(Number(`0x${hex}`)),
    );
    return Buffer.from(bytes, "latin1").toString();
  }

  #literal(): string {
    const { bytes, at: start } = this;
    let hasEscape = false;
    let at = start;
    for (let depth = 1; at < bytes.length; at++) {
      if (bytes[at] === 0x5c) {
        hasEscape = true;
        at++;
      } else if (bytes[at] === 0x28) depth++;
      else if (bytes[at] === 0x29 && --depth === 0) break;
    }
    this.at = at + 1;
    const text =
      at === start + 1
        ? String.fromCharCode(bytes[start] as number)
        : bytes.toString("latin1", start, at);
    return hasEscape ? text.replace(/\\([0-7]{1,3}|\r\n|.)/gs, unescaped) : text;
  }

  #hexadecimal(): string {
    const { bytes } = this;
    let text = "";
    let high = -1;
    let { at } = this;
    for (; at < bytes.length && bytes[at] !== 0x3e; at++) {
      const digit = HEX_DIGITS[bytes[at] as number] as number;
      if (digit < 0) continue;
      if (high >= 0) text += String.fromCharCode(high * 16 + digit);
      high = high < 0 ? digit : -1;
    }
    this.at = at + 1;
    return high < 0 ? text : text + String.fromCharCode(high * 16);
  }

  #valuesUntil(end: Keyword): Value[] {
    const values: Value[] = [];
    checkBound("depth", ++this.#depth);
    for (let token = this.next(); token !== end; token = this.next()) {
      if (!(token instanceof Keyword)) values.push(token);
      else if (token === END) break;
    }
    this.#depth--;
    return values;
  }

  #dictionary(): Dictionary {
    const dictionary = new Dictionary();
    const values = this.#valuesUntil(DICTIONARY_END);
    for (let at = 0; at < values.length; at++) {
      const key = values[at];
      if (typeof key === "string") dictionary.entries.set(key, values[++at]);
    }
    return dictionary;
  }
}
