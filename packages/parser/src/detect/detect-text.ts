import type { Detected } from "./format.ts";
import type { NameKind } from "./name-hint.ts";

const HEAD_BYTES = 16 * 1024;
const PROLOGUE = /^(?:\s|<\?xml[^>]*>|<\?mso-[^>]*>|<!--[\s\S]*?-->)*/;
const WHOLE_PAGE = /^<(?:!doctype\s+html|html|head|body)[\s>]/i;
const HTML_TAG =
  /<(?:!doctype\s+html|html|head|body|meta|title|style|table|div|span|p|br|h[1-6]|ul|ol|a|b|i|pre|img|font)(?:\s[^<>]*)?\/?>/i;
/** Documents that are saved as one XML file. */
const BY_ROOT: ReadonlyArray<[RegExp, Detected]> = [
  [/^<(?:\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet/, "xml"],
  [/^<(?:\w+:)?wordDocument\s[^>]*office\/word\/2003\/wordml/, "wordml"],
  [/^<pkg:package\s[^>]*office\/2006\/xmlPackage/, "flat-package"],
  [/^<office:document\s[^>]*opendocument\.spreadsheet/, "ods"],
  [/^<office:document\s[^>]*opendocument\.text/, "odt"],
  [/^<office:document\s[^>]*opendocument\.(?:presentation|graphics)/, "odp"],
];
/** A mailbox opens with the sender of its first message, and Apple Mail's file with its length. */
const BEFORE_HEADERS = /^\s*(?:(?:From .*|\d+ *)\r?\n)?/;
const HEADER_LINE = /^(?:[!-9;-~]+:|[ \t])/;
const TRANSPORT_HEADER = /^(?:mime-version|message-id|received|return-path|delivered-to):/im;
const MESSAGE_HEADER = /^(?:from|subject|content-type):/im;

/** Tells the formats that are text apart. Only here can the name break a tie. */
export function detectText(bytes: Buffer, name: NameKind | undefined): Detected {
  if (name === "source") return "text";
  const head = asciiHead(bytes);
  if (head.startsWith("From ") && isEmail(head, "email")) return "mbox";
  if (isEmail(head, name)) return "eml";
  const markup = head.replace(PROLOGUE, "");
  const document = BY_ROOT.find(([root]) => root.test(markup));
  if (document) return document[1];
  if (isHtml(markup, name)) return "html";
  if (name === "table") return "csv";
  return name === "workbook" && !/^(?:<\?xml|\s*\{)/.test(head) ? "csv" : "text";
}

/** Markup and headers are ASCII, so without its zero bytes UTF-16 reads like the rest. */
function asciiHead(bytes: Buffer): string {
  return bytes
    .toString("latin1", 0, HEAD_BYTES)
    .replaceAll("\0", "")
    .replace(/\r(?!\n)/g, "\n")
    .replace(/^(?:\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)/, "");
}

function isHtml(markup: string, name: NameKind | undefined): boolean {
  if (WHOLE_PAGE.test(markup)) return true;
  if (name === "page") return markup.startsWith("<") || HTML_TAG.test(markup);
  const isExport = name === "workbook" || name === "document";
  return isExport && markup.search(HTML_TAG) === 0;
}

/** A note may open with "From:" and "Subject:" too, so an unnamed email needs more than those. */
function isEmail(head: string, name: NameKind | undefined): boolean {
  const [headers = ""] = head.replace(BEFORE_HEADERS, "").split(/\r?\n\r?\n/, 1);
  // The last line may be cut short.
  const lines = headers.split(/\r?\n/);
  if (!lines.slice(0, Math.max(1, lines.length - 1)).every((line) => HEADER_LINE.test(line))) {
    return false;
  }
  const marks = [TRANSPORT_HEADER, MESSAGE_HEADER].filter((header) => header.test(headers));
  return marks.length >= (name === "email" ? 1 : 2);
}
