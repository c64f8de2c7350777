import { isAscii, isUtf8 } from "node:buffer";
import type { Warning } from "@attache/protocol/core";
import iconv from "iconv-lite";
import type { Email } from "postal-mime";
import { decodeText, isUtf16, WESTERN } from "../../containers/decode-text.ts";
import { asWindows1252 } from "../../model/as-windows-1252.ts";

const CHARSET = /^(content-type:(?:.|\r?\n[ \t])*?charset\s*=\s*)"?[\w-]+"?/gim;
/** Programs put one of these on whatever they are given to send. */
const WESTERN_CHARSET = /charset\s*=\s*["']?(?:iso-?8859-1|latin-?1|(?:windows-|cp)1252)\b/gi;
const OTHER_CHARSET = /charset\s*=\s*["']?(?!us-ascii)\w/i;
const ENCODED = /^content-transfer-encoding:\s*(?:base64|quoted)/im;
/** The escape codes that switch ISO-2022-JP to Japanese. */
const JIS_SWITCHES = ["\x1b$B", "\x1b$@"];

/**
 * A message as a mail program would send it. An editor may have saved it as UTF-16 or added a byte
 * order mark, and Apple Mail puts its length before it.
 */
export function asSent(saved: Buffer): Buffer {
  const bytes = isUtf16(saved) ? fromUtf16(saved) : saved;
  const [before = "", length] =
    /^(?:\xEF\xBB\xBF)?(?:(\d+) *\r?\n)?/.exec(bytes.toString("latin1", 0, 32)) ?? [];
  const message = bytes.subarray(before.length).subarray(0, Number(length) || undefined);
  // Old Macs end lines with carriage returns alone.
  return message.includes("\n") ? message : rewritten(message, /\r/g, "\n");
}

export function rewritten(bytes: Buffer, pattern: RegExp, replacement: string): Buffer {
  return Buffer.from(bytes.toString("latin1").replace(pattern, replacement), "latin1");
}

/** Parts in Base64 or quoted-printable keep their bytes, and so the charset that they name. */
function fromUtf16(bytes: Buffer): Buffer {
  const paragraphs = decodeText(bytes).text.split(/(?<=\n\r?\n)/);
  return Buffer.from(
    paragraphs
      .map((text) => (ENCODED.test(text) ? text : text.replace(CHARSET, "$1utf-8")))
      .join(""),
  );
}

/**
 * A message's texts in their true encoding, and the means to mend its headers. Where it names no
 * charset or a wrong one, its texts are read as windows-1252, which gives their bytes back.
 */
export async function decodeMail(
  sent: Buffer,
  email: Email,
  given: string | undefined,
  parse: (bytes: Buffer) => Promise<Email>,
): Promise<{ html: string; text: string; mend: typeof mended; warnings: Warning[] }> {
  const source = sent.toString("latin1");
  const unlabelled = source.replace(WESTERN_CHARSET, "");
  const namesOther = OTHER_CHARSET.test(unlabelled);
  const isBelieved =
    namesOther && given === undefined && !isGarbled(email.text ?? email.html ?? "");
  const { html = "", text = "" } =
    namesOther && !isBelieved ? await parse(rewritten(sent, CHARSET, `$1${WESTERN}`)) : email;
  const head = Buffer.from(source.split(/\n\r?\n/, 1)[0] ?? "", "latin1");
  // Bytes beyond ASCII in a header have no charset of their own, and are as a rule in that of the text.
  const names = isUtf8(head) ? "" : [email.subject, email.from?.name].join("\n");
  const evidence = bytesOf(`${names}\n${text || html}`);
  const asDeclared = { html: mended(html), text: mended(text), mend: mended, warnings: [] };
  if (isBelieved || !evidence || isAscii(evidence)) return asDeclared;
  if (!isUtf8(evidence) && !isAscii(sent) && isUtf8(sent)) return asDeclared;

  const { encoding, warnings } = decodeText(evidence, isUtf8(evidence) ? "utf-8" : given);
  // It takes more than a guess to overrule what the message says.
  if (warnings.length > 0 && unlabelled !== source && given === undefined) return asDeclared;
  const decode: typeof mended = (read) => {
    const bytes = bytesOf(read ?? "");
    return bytes ? decodeText(bytes, encoding).text : mended(read);
  };
  return { html: decode(html), text: decode(text), mend: names ? decode : mended, warnings };
}

/** Whether most of what lies beyond ASCII could not be decoded. */
function isGarbled(text: string): boolean {
  return text.split("\uFFFD").length - 1 > (text.match(/[\x80-\uFFFC]/g)?.length ?? 0);
}

/** The bytes of a text that was read as windows-1252; undefined if it cannot have been. */
function bytesOf(text: string): Buffer | undefined {
  const narrow = text.replace(/[\u0100-\u2122]/g, (character) => {
    const byte = iconv.encode(character, WESTERN).toString("latin1");
    return byte === "?" ? character : byte;
  });
  return /[\u0100-\uffff]/.test(narrow) ? undefined : Buffer.from(narrow, "latin1");
}

/** Text that postal-mime has decoded. Japanese mail often names no charset. */
function mended(decoded: string | null | undefined): string {
  const text = decoded ?? "";
  const isJis = JIS_SWITCHES.some((code) => text.includes(code));
  return isJis ? decodeText(Buffer.from(text), "iso-2022-jp").text : asWindows1252(text);
}
