import compressedRtf from "@kenjiuno/decompressrtf";
import msgReader, { type FieldsData } from "@kenjiuno/msgreader";
import iconv from "iconv-lite";
import rtfParser from "rtf-stream-parser";
import { hasCycle } from "../../containers/compound-directory.ts";
import { decodeText } from "../../containers/decode-text.ts";
import { damaged } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { parseMime } from "./read-email.ts";
import {
  type Attachment,
  type Body,
  encryptedMessage,
  type Message,
  mailbox,
  readMessage,
  textBody,
} from "./read-message.ts";

/** Node gives a CommonJS module's exports as its default, and the test runner the class itself. */
const MsgReader = (msgReader as { default?: typeof msgReader }).default ?? msgReader;
type OutlookFile = InstanceType<typeof MsgReader>;

const EIGHT_BIT_STRING = 0x1e;
const WINDOWS_CODE_PAGE = /^(?:874|93[26]|949|950|125\d)$/;
const IMAGE_NAME = /\.(png|jpe?g|gif|bmp|tiff?|webp)$/i;

/** An Outlook message, appointment or contact. */
export const readOutlook: Reader = async (input) => {
  if (hasCycle(input.bytes)) throw damaged("an Outlook message");
  const file = open(input.bytes, input.encoding);
  const fields = file.getFileData();
  if (fields.error) throw new Error(fields.error);
  const attachments = (fields.attachments ?? []).map((each) => attachmentOf(each, file));
  const message = { headers: headersOf(fields), bodies: bodiesOf(fields), attachments };
  if (/\.SMIME$/i.test(fields.messageClass ?? "")) throw encryptedMessage();
  // A signed message is kept as it was sent, as its only attachment.
  const signed = attachments.find(({ mediaType }) => mediaType === "multipart/signed");
  const sent = signed && (await parseMime(signed.bytes, input.limits));
  return readMessage({ ...message, ...sent, headers: message.headers }, input);
};

/** Older messages hold 8-bit strings, whose code page is known only once they have been read. */
function open(bytes: Buffer, declared: string | undefined): OutlookFile {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const file = new MsgReader(view);
  const strings: Uint8Array[] = [];
  file.parserConfig = {
    propertyObserver(_fields, tag, raw) {
      const isText = (tag & 0xffff) === EIGHT_BIT_STRING && !raw?.subarray(0, -1).includes(0);
      if (raw && isText) strings.push(raw.filter(Boolean));
    },
  };
  const { messageCodepage, internetCodepage } = file.getFileData();
  const text = Buffer.concat(strings);
  if (!text.some((byte) => byte > 0x7f)) return file;
  const page = [messageCodepage, internetCodepage].find((id) => WINDOWS_CODE_PAGE.test(`${id}`));
  const again = new MsgReader(view);
  const { encoding } = decodeText(text, declared ?? (page ? `cp${page}` : undefined));
  again.parserConfig = { ansiEncoding: encoding };
  return again;
}

function headersOf(fields: FieldsData): Message["headers"] {
  // Exchange gives its own users a directory path, which is no address.
  const address = (...candidates: (string | undefined)[]) =>
    candidates.find((each) => each?.includes("@"));
  const recipients = (kind: FieldsData["recipType"]) =>
    fields.recipients
      ?.filter(({ recipType = "to" }) => recipType === kind)
      .map(({ name, smtpAddress, email }) => mailbox(name, address(smtpAddress, email)))
      .join(", ");
  const asSent = /^Date:(.*)/im.exec(fields.headers ?? "")?.[1];
  return {
    From: mailbox(fields.senderName, address(fields.senderSmtpAddress, fields.senderEmail)),
    To: recipients("to"),
    Cc: recipients("cc"),
    Bcc: recipients("bcc"),
    Date: asSent ?? fields.clientSubmitTime ?? fields.messageDeliveryTime,
    Subject: fields.subject,
    Start: fields.apptStartWhole,
    End: fields.apptEndWhole,
    Location: fields.apptLocation,
    Company: fields.companyName,
    "Job title": fields.title,
    Email: fields.email1EmailAddress,
    "Work phone": fields.businessTelephoneNumber,
    "Mobile phone": fields.mobileTelephoneNumber,
    "Home phone": fields.homeTelephoneNumber,
    Address: fields.postalAddress,
  };
}

function bodiesOf(fields: FieldsData): Body[] {
  const { html, bodyHtml, compressedRtf: rtf, body, internetCodepage: page } = fields;
  const declared = page === 65001 ? "utf-8" : `cp${page}`;
  const decoded =
    html && decodeText(Buffer.from(html), iconv.encodingExists(declared) ? declared : undefined);
  const rich = textBody("html", decoded?.text ?? bodyHtml);
  return [...(rich.length === 0 && rtf ? richBody(rtf) : rich), ...textBody("text", body)];
}

/** Outlook wraps HTML and plain text in RTF too. Where this is broken, the plain text serves. */
function richBody(packed: Uint8Array): Body[] {
  try {
    // The library would read on to whatever length is declared.
    if (Buffer.from(packed).readUInt32LE(0) + 4 > packed.length) return [];
    const bytes = Buffer.from(compressedRtf.decompressRTF([...packed]));
    if (!/\\from(?:html|text)/.test(bytes.toString("latin1", 0, 512))) {
      return [{ format: "rtf", bytes }];
    }
    const { mode, text } = rtfParser.deEncapsulateSync(bytes, { decode: iconv.decode, warn() {} });
    return textBody(mode, text.toString());
  } catch {
    return [];
  }
}

function attachmentOf(fields: FieldsData, file: OutlookFile): Attachment {
  const { innerMsgContentFields: inner, dataId } = fields;
  const name = inner?.messageClass
    ? `${inner.subject || fields.name || "message"}.msg`
    : (fields.fileName ?? fields.fileNameShort ?? fields.name ?? "");
  // A link to a file on a share has no content.
  const content = inner || dataId !== undefined ? file.getAttachment(fields).content : [];
  return {
    name,
    mediaType: fields.attachMimeTag ?? (IMAGE_NAME.test(name) ? "image/*" : ""),
    bytes: Buffer.from(content),
    contentId: fields.pidContentId,
    isInline: fields.attachmentHidden === true,
  };
}
