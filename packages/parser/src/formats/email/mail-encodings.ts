import { isUtf8 } from "node:buffer";
import { decodeText, isUtf16 } from "../../containers/decode-text.ts";
import { asWindows1252 } from "../../model/as-windows-1252.ts";

const NAMES_CHARSET = /charset\s*=\s*["']?(?!us-ascii)\w|transfer-encoding:\s*binary/i;
const CHARSET = /^(content-type:(?:.|\r?\n[ \t])*?charset\s*=\s*)"?[\w-]+"?/im;
const ENCODED = /^content-transfer-encoding:\s*(?:base64|quoted)/im;
/** The escape codes that switch ISO-2022-JP to Japanese. */
const JIS_SWITCHES = ["\x1b$B", "\x1b$@"];

/**
 * A message as a mail program would send it. An editor may have saved it as UTF-16 or added a byte
 * order mark, and Apple Mail puts its length before it.
 */
export function asSent(saved: Buffer, encoding: string | undefined): Buffer {
  const needsDecoding = !isUtf8(saved) && (encoding !== undefined || isInUnnamedScript(saved));
  const bytes = isUtf16(saved) || needsDecoding ? inUtf8(saved, encoding) : saved;
  const [before = "", length] =
    /^(?:\xEF\xBB\xBF)?(?:(\d+) *\r?\n)?/.exec(bytes.toString("latin1", 0, 32)) ?? [];
  return withLineFeeds(bytes.subarray(before.length).subarray(0, Number(length) || undefined));
}

/** Old Macs end lines with carriage returns alone. */
export function withLineFeeds(bytes: Buffer): Buffer {
  if (bytes.includes("\n")) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\r", "\n"), "latin1");
}

/** A few accents are too little to detect anything by. Mail programs take them for windows-1252. */
function isInUnnamedScript(bytes: Buffer): boolean {
  const text = bytes.toString("latin1");
  return !NAMES_CHARSET.test(text) && /[\x80-\xff]{4}/.test(text);
}

/** Parts in Base64 or quoted-printable keep their bytes, and so the charset that they name. */
export function inUtf8(bytes: Buffer, encoding?: string): Buffer {
  const paragraphs = decodeText(bytes, encoding).text.split(/(?<=\n\r?\n)/);
  return Buffer.from(
    paragraphs
      .map((text) => (ENCODED.test(text) ? text : text.replace(CHARSET, "$1utf-8")))
      .join(""),
  );
}

/** Text that postal-mime has decoded. Japanese mail often names no charset. */
export function mended(decoded: string | null | undefined): string {
  const text = decoded ?? "";
  const isJis = JIS_SWITCHES.some((code) => text.includes(code));
  return isJis ? decodeText(Buffer.from(text), "iso-2022-jp").text : asWindows1252(text);
}
