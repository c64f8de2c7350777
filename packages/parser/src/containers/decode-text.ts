import { AttacheError, type Warning } from "@attache/protocol/core";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

export interface DecodedText {
  text: string;
  /** The encoding that was used, in lower case. */
  encoding: string;
  warnings: Warning[];
}

/** Bell, backspace, shift in and escape. */
const TERMINAL_CODES = [0x07, 0x08, 0x0f, 0x1b];
const SPACE = 0x20;

/** Turns bytes into text, with the `declared` encoding or else the detected one. */
export function decodeText(bytes: Buffer, declared?: string): DecodedText {
  const encoding = (declared ?? detectEncoding(bytes)).toLowerCase();
  const isJis = /^iso\W?2022\W?jp/.test(encoding);
  if (!isJis && !isKnownEncoding(encoding)) {
    throw declared === undefined
      ? new AttacheError(
          "unsupported_format",
          `The text is in ${encoding}, which cannot be read. Save it as UTF-8.`,
        )
      : new AttacheError(
          "invalid_request",
          "`encoding` names no known character encoding. Use a name such as utf-8, utf-16le, windows-1252 or shift_jis, or leave it out.",
        );
  }
  // iconv-lite has no encoding that switches between character sets.
  const text = isJis ? new TextDecoder("iso-2022-jp").decode(bytes) : iconv.decode(bytes, encoding);
  return { text, encoding, warnings: text.includes("\uFFFD") ? [undecodable(encoding)] : [] };
}

/** For a file that opens with ASCII, as markup and mail do. */
export function isUtf16(bytes: Buffer): boolean {
  return bytes.subarray(0, 4).includes(0);
}

/** XML in the encoding that it declares. */
export function decodeXml(bytes: Buffer): string {
  const declared = /^<\?xml[^<>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 100))?.[1];
  return decodeText(bytes, isUtf16(bytes) ? undefined : (declared ?? "utf-8")).text;
}

/** iconv-lite also answers to `base64` and `hex`, which are not character encodings. */
function isKnownEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !/^(base\W*64|hex)$/.test(name);
}

function detectEncoding(bytes: Buffer): string {
  const { encoding } = chardet.detect(withoutTerminalCodes(bytes), {
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    preferSuperset: true,
    maxBytes: Math.max(bytes.length, 1),
    // Ordinary ASCII can look like these two, and would be rewritten.
    excludeEncodings: ["utf-7", "hz"],
  });
  if (encoding === null) {
    throw new AttacheError(
      "unsupported_format",
      "The file is binary data in no supported format. If it is text, name its `encoding`.",
    );
  }
  return encoding.replace(/-sig$/i, "");
}

/** A few of a terminal's control characters would make a short log count as binary. */
function withoutTerminalCodes(bytes: Buffer): Uint8Array {
  if (!bytes.includes("\x1b[")) return bytes;
  return bytes.map((byte) => (TERMINAL_CODES.includes(byte) ? SPACE : byte));
}

function undecodable(encoding: string): Warning {
  return {
    code: "undecodable_bytes",
    message: `Some bytes stand for no character in ${encoding} and appear as U+FFFD. If the file has another encoding, name it in \`encoding\`.`,
  };
}
