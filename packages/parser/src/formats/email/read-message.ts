import { AttacheError, type Warning } from "@attache/protocol/core";
import type { Member } from "../../containers/member.ts";
import { readMembers } from "../../containers/read-members.ts";
import type { Block, Content } from "../../model/blocks.ts";
import { heldImage } from "../../model/held-image.ts";
import type { Enclosure, ReaderInput } from "../../reading.ts";

export interface Attachment {
  name: string;
  mediaType?: string;
  bytes: Buffer;
  contentId?: string;
  /** The address that it had on the web. */
  location?: string;
  /** It belongs to the message's text, and a mail program does not list it. */
  isInline: boolean;
}

export interface Body {
  format: NonNullable<Enclosure["bodyFormat"]>;
  bytes: Buffer;
}

/** A message, however it was saved. */
export interface Message {
  /** Those that a mail program shows, in order. */
  headers: Record<string, string | undefined>;
  /** Its text in each form that it has, richest first, since plain text loses tables and links. */
  bodies: Body[];
  attachments: Attachment[];
  warnings: Warning[];
}

/** For parts without a name, whose type is then all that tells their format. */
const NAME_BY_TYPE = new Map([
  ["message/rfc822", "message.eml"],
  ["message/delivery-status", "delivery-status.txt"],
  ["text/rfc822-headers", "headers.txt"],
  ["application/ms-tnef", "winmail.dat"],
  ["text/calendar", "invitation.ics"],
  ["text/html", "unnamed.html"],
  ["text/csv", "unnamed.csv"],
]);
const IMAGE_NAME = /\.(?:png|jpe?g|gif|bmp|tiff?|webp)$/i;
const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;

export function textBody(format: Body["format"], text: string | undefined): Body[] {
  const trimmed = unterminated(text ?? "");
  return trimmed ? [{ format, bytes: Buffer.from(trimmed) }] : [];
}

/** Outlook ends its strings with a NUL, and mail passes that on. */
function unterminated(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s\0]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).trimStart();
}

export function mailbox(name: string | undefined, address: string | undefined): string {
  return name && address && name !== address ? `${name} <${address}>` : address || name || "";
}

export function encryptedMessage(): AttacheError {
  return new AttacheError(
    "encrypted",
    "The email is encrypted with S/MIME or PGP, which no password opens. Save a decrypted copy.",
  );
}

/** The headers and the text, and then each attachment as a file of its own. */
export async function readMessage(message: Message, input: ReaderInput): Promise<Content> {
  const html = message.bodies.find(({ format }) => format === "html")?.bytes;
  const images = new Map<string, Uint8Array>();
  const loose: Block[] = [];
  const members: Member[] = [];
  const sheets = new Map<string, Buffer>();
  for (const file of message.attachments) {
    const { mediaType = "", bytes, contentId = "", location, isInline } = file;
    const name = unterminated(file.name);
    const id = unterminated(contentId).replace(/^<|>$/g, "");
    const addresses = id ? [`cid:${id}`, `cid:${encodeURIComponent(id)}`] : [];
    if (location) addresses.push(location);
    const address = addresses.find((each) => html?.includes(each));
    const isImage = mediaType ? mediaType.startsWith("image/") : IMAGE_NAME.test(name);
    if (isImage && address) images.set(address, bytes);
    else if (isImage && isInline) loose.push({ kind: "picture", ...heldImage(bytes) });
    else if (html && mediaType === "text/css" && addresses.length > 0)
      for (const each of addresses) sheets.set(each, bytes);
    else if (!SIGNATURE.test(mediaType)) {
      const path = name.replace(/[/\\]/g, "_") || (NAME_BY_TYPE.get(mediaType) ?? "unnamed");
      members.push({ path, size: bytes.length, load: () => bytes });
    }
  }
  // The text's own address is not known, so one that is relative to it is matched by its end.
  const loadLinked = async (address: string) => {
    const end = `/${address.replace(/^(?:\.{0,2}\/)+/, "")}`;
    return sheets.get(address) ?? [...sheets].find(([each]) => each.endsWith(end))?.[1];
  };
  const { blocks, warnings } = await readBody(message.bodies, { images, loadLinked }, input);
  const headers = Object.entries(message.headers)
    .map(([name, value = ""]) => [name, value.replace(/[\s\0]+/g, " ").trim()])
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const own: Block[] = [{ kind: "paragraph", text: headers.join("\n") }, ...blocks, ...loose];
  const files = await readMembers(members, input);
  // `winmail.dat` often holds nothing but files.
  const isBare = files.length > 0 && headers.length === 0 && own.length === 1;
  const parts = isBare ? files : [{ kind: "body" as const, blocks: own }, ...files];
  return { format: input.format, parts, warnings: [...message.warnings, ...warnings] };
}

/** The first form of the text that is not empty. */
async function readBody(
  bodies: Body[],
  linked: Enclosure,
  { readMember, unpacked }: ReaderInput,
): Promise<{ blocks: Block[] } & Pick<Content, "warnings">> {
  for (const { format, bytes } of bodies) {
    const enclosure = { ...linked, bodyFormat: format, unpacked };
    const { parts, warnings } = await readMember(bytes, "", enclosure).catch((error) => {
      // Outlook keeps the same text beside its RTF.
      const canFallBack = format !== bodies.at(-1)?.format && error?.code !== "too_large";
      if (canFallBack && format === "rtf") return { parts: [], warnings: [] };
      throw error;
    });
    const blocks = parts.flatMap((part) => (part.kind === "file" ? [] : part.blocks));
    if (blocks.length > 0) return { blocks, warnings };
  }
  return { blocks: [], warnings: [] };
}
