import msgReader, { type FieldsData } from "@kenjiuno/msgreader";
import { hasCycle } from "../../containers/compound-directory.ts";
import { decodeText } from "../../containers/decode-text.ts";
import { damaged } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { outlookBodies } from "./outlook-bodies.ts";
import { parseMime, parseSigned } from "./read-email.ts";
import { type Attachment, type Message, mailbox, readMessage } from "./read-message.ts";

/** Node gives a CommonJS module's exports as its default, and the test runner the class itself. */
const MsgReader = (msgReader as { default?: typeof msgReader }).default ?? msgReader;
type OutlookFile = InstanceType<typeof MsgReader>;

const EIGHT_BIT_STRING = 0x1e;
const WINDOWS_CODE_PAGE = /^(?:874|93[26]|949|950|125\d)$/;

/** An Outlook message, appointment or contact. */
export const readOutlook: Reader = async (input) => {
  if (hasCycle(input.bytes)) throw damaged("an Outlook message");
  const { file, warnings } = open(input.bytes, input.encoding);
  const fields = file.getFileData();
  if (fields.error) throw new Error(fields.error);
  const attachments = (fields.attachments ?? []).map((each) => attachmentOf(each, file));
  const [headers, bodies] = [headersOf(fields), outlookBodies(fields)];
  // A signed or encrypted message is kept as it was sent, as its only attachment.
  const signed = attachments.find(({ mediaType }) => mediaType?.startsWith("multipart/signed"));
  const sent = /\.SMIME$/i.test(fields.messageClass ?? "")
    ? await parseSigned(attachments[0]?.bytes, input)
    : signed && (await parseMime(signed.bytes, input));
  return readMessage({ bodies, attachments, warnings, ...sent, headers }, input);
};

/** Older messages hold 8-bit strings, whose code page is known only once they have been read. */
function open(bytes: Buffer, declared: string | undefined) {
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
  if (!text.some((byte) => byte > 0x7f)) return { file, warnings: [] };
  const page = [messageCodepage, internetCodepage].find((id) => WINDOWS_CODE_PAGE.test(`${id}`));
  const again = new MsgReader(view);
  const { encoding, warnings } = decodeText(text, declared ?? (page ? `cp${page}` : undefined));
  again.parserConfig = { ansiEncoding: encoding };
  return { file: again, warnings };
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

function attachmentOf(fields: FieldsData, file: OutlookFile): Attachment {
  const { innerMsgContentFields: inner, dataId } = fields;
  const name = inner?.messageClass
    ? `${inner.subject || fields.name || "message"}.msg`
    : (fields.fileName ?? fields.fileNameShort ?? fields.name ?? "");
  // A link to a file on a share has no content.
  const content = inner || dataId !== undefined ? file.getAttachment(fields).content : [];
  return {
    name,
    mediaType: fields.attachMimeTag,
    bytes: Buffer.from(content),
    contentId: fields.pidContentId,
    isInline: fields.attachmentHidden === true,
  };
}
