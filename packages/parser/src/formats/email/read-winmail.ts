import iconv from "iconv-lite";
import { Tally } from "../../model/tally.ts";
import type { Reader } from "../../reading.ts";
import { outlookBodies } from "./outlook-bodies.ts";
import { type Attachment, readMessage } from "./read-message.ts";
import { attributesOf, FIRST_NAMED, type Property, propertiesOf, TYPE } from "./tnef-records.ts";

const ATTRIBUTE = {
  subject: 0x8004,
  body: 0x800c,
  data: 0x800f,
  title: 0x8010,
  nextAttachment: 0x9002,
  messageProperties: 0x9003,
  attachmentProperties: 0x9005,
  codePage: 0x9007,
};
const PROPERTY = {
  subject: 0x0037,
  sender: 0x0c1a,
  body: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  displayName: 0x3001,
  data: 0x3701,
  name: 0x3707,
  mediaType: 0x370e,
  contentId: 0x3712,
  htmlCodePage: 0x3fde,
};

/** The attributes and properties of the message or of an attachment. Attributes have the ids from 0x8000 on. */
type Item = Map<number, Property>;

/** `winmail.dat`, in which Outlook sends a message's formatted text and all its attachments. */
export const readWinmail: Reader = async (input) => {
  const tally = new Tally(input.limits);
  const [message = new Map() as Item, ...files] = itemsOf(input.bytes, tally);
  const page = `cp${message.get(ATTRIBUTE.codePage)?.data.readUInt32LE(0)}`;
  const encoding = input.encoding ?? (iconv.encodingExists(page) ? page : "cp1252");
  const text = (item: Item, ...ids: number[]): string | undefined => {
    const value = ids.map((id) => item.get(id)).find((each) => each?.data[0] || each?.data[1]);
    const decoded =
      value && iconv.decode(value.data, value.type === TYPE.unicode ? "utf16le" : encoding);
    return decoded?.split("\0", 1)[0];
  };
  const attachments = files.map(
    (file): Attachment => ({
      name: text(file, PROPERTY.name, ATTRIBUTE.title, PROPERTY.displayName) ?? "",
      mediaType: text(file, PROPERTY.mediaType),
      bytes: (file.get(PROPERTY.data) ?? file.get(ATTRIBUTE.data))?.data ?? Buffer.alloc(0),
      contentId: text(file, PROPERTY.contentId),
      isInline: false,
    }),
  );
  const headers = {
    From: text(message, PROPERTY.sender),
    Subject: text(message, PROPERTY.subject, ATTRIBUTE.subject),
  };
  const bodies = outlookBodies({
    ...(message.get(PROPERTY.html)?.type === TYPE.binary
      ? { html: message.get(PROPERTY.html)?.data }
      : { bodyHtml: text(message, PROPERTY.html) }),
    internetCodepage: message.get(PROPERTY.htmlCodePage)?.data.readUInt32LE(0),
    compressedRtf: message.get(PROPERTY.rtf)?.data,
    body: text(message, PROPERTY.body, ATTRIBUTE.body),
  });
  return readMessage({ headers, bodies, attachments, warnings: tally.warnings }, input);
};

/** The message and then its attachments, as far as the file is sound. */
function itemsOf(bytes: Buffer, tally: Tally): Item[] {
  const items: Item[] = [new Map()];
  try {
    for (const [id, data] of attributesOf(bytes)) {
      if (id === ATTRIBUTE.nextAttachment) items.push(new Map());
      const item = id === ATTRIBUTE.messageProperties ? items[0] : items.at(-1);
      if (id === ATTRIBUTE.messageProperties || id === ATTRIBUTE.attachmentProperties) {
        for (const [key, value] of propertiesOf(data)) item?.set(key, value);
      } else if (id >= FIRST_NAMED) item?.set(id, { type: TYPE.text, data });
    }
  } catch (error) {
    if (items.length === 1) throw error;
    tally.warn("content_not_read");
  }
  return items;
}
