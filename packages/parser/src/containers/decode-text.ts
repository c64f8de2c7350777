import { isUtf8 } from "node:buffer";
import { AttacheError, type Warning } from "@attache/protocol/core";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

interface DecodedText {
  text: string;
  /** The encoding that was used, in lower case. */
  encoding: string;
  warnings: Warning[];
}

/** Bell, backspace, shift in and escape. */
const TERMINAL_CODES = [0x07, 0x08, 0x0f, 0x1b];
const SPACE = 0x20;
export const WESTERN = "windows-1252";
/** The detector's scores, as ratios. Most files are Western, so a rival must lead that reading. */
const LEAD = { overWestern: 1.2, ofSureWestern: 1.1, ofSureOther: 1.3 };
/** Fewer different bytes beyond ASCII than these fit almost any encoding. */
const FEWEST_TELLING_BYTES = 4;

/** Turns bytes into text, with the `declared` encoding or else the detected one. */
export function decodeText(bytes: Buffer, declared?: string): DecodedText {
  const { encoding, rival } =
    declared === undefined ? detectEncoding(bytes) : { encoding: declared.toLowerCase() };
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
  const warnings = text.includes("\uFFFD") ? [undecodable(encoding)] : [];
  return { text, encoding, warnings: rival ? [...warnings, uncertain(encoding, rival)] : warnings };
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

/** `rival` is another encoding that fits about as well, and gives another text. */
function detectEncoding(bytes: Buffer): { encoding: string; rival?: string } {
  const [best, ...others] = chardet.detectAll(withoutTerminalCodes(bytes), {
    ignoreThreshold: true,
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    preferSuperset: true,
    maxBytes: Math.max(bytes.length, 1),
    // Ordinary ASCII can look like these two, and would be rewritten.
    excludeEncodings: ["utf-7", "hz"],
  });
  if (!best?.encoding) {
    throw new AttacheError(
      "unsupported_format",
      "The file is binary data in no supported format. If it is text, name its `encoding`.",
    );
  }
  if (others.length === 0 || isUtf8(bytes))
    return { encoding: best.encoding.toLowerCase().replace(/-sig$/, "") };

  const telling = Buffer.from([...new Set(bytes.filter((byte) => byte > 0x7f))]);
  const signsIn = (name: string) =>
    iconv.encodingExists(name) ? iconv.decode(telling, name) : name;
  const readings = [best, ...others].map(({ encoding, confidence }) => {
    const name = String(encoding).toLowerCase();
    return { name, confidence, signs: signsIn(name) };
  });
  const western = readings.find(({ signs }) => signs === signsIn(WESTERN));
  // A price list may hold nothing else beyond ASCII, and the detector takes £ for the Polish Ł.
  const mostLead = /^[£€]+$/.test(signsIn(WESTERN)) ? Infinity : LEAD.overWestern;
  const isWestern = western && best.confidence <= western.confidence * mostLead;
  const chosen = isWestern ? western : (readings[0] as (typeof readings)[0]);
  const rival = readings.find(({ signs }) => signs !== chosen.signs);
  const lead = chosen.confidence / (rival?.confidence ?? 0);
  const isSure = isWestern
    ? lead >= LEAD.ofSureWestern
    : lead >= LEAD.ofSureOther && telling.length >= FEWEST_TELLING_BYTES;
  const name = isWestern ? WESTERN : chosen.name;
  return {
    encoding: name === "windows-1250" ? centralEuropean(bytes) : name,
    rival: isSure ? undefined : rival?.name,
  };
}

/** The detector calls both of these windows-1250, though they differ in letters such as ś and ž. */
function centralEuropean(bytes: Buffer): string {
  const includeEncodings = ["cp1250", "iso-8859-2"];
  const { encoding } = chardet.detect(bytes, {
    encodingEra: chardet.EncodingEra.ALL,
    includeEncodings,
  });
  return encoding?.toLowerCase() ?? "windows-1250";
}

/** A few of a terminal's control characters would make a short log count as binary. */
function withoutTerminalCodes(bytes: Buffer): Uint8Array {
  if (!bytes.includes("\x1b[")) return bytes;
  return bytes.map((byte) => (TERMINAL_CODES.includes(byte) ? SPACE : byte));
}

function undecodable(encoding: string): Warning {
  const message = `Some bytes stand for no character in ${encoding} and appear as U+FFFD. If the file has another encoding, name it in \`encoding\`.`;
  return { code: "undecodable_bytes", message };
}

function uncertain(encoding: string, rival: string): Warning {
  const message = `The text does not say how it is encoded, and its bytes fit both ${encoding} and ${rival}. It was read as ${encoding}. If some letters are wrong, name the right one in \`encoding\`.`;
  return { code: "encoding_uncertain", message };
}
