import { type Limits, tooLarge } from "@attache/protocol/core";
import PostalMime, { type Address, type Email, type PostalMimeError } from "postal-mime";
import type { Reader, ReaderInput } from "../../reading.ts";
import { asSent, decodeMail, rewritten } from "./mail-encodings.ts";
import { encryptedMessage, type Message, mailbox, readMessage, textBody } from "./read-message.ts";

export const readEmail: Reader = async (input) =>
  readMessage(await parseMime(input.bytes, input), input);

/** The date stays as it was sent, in the sender's zone. */
export async function parseMime(bytes: Buffer, input: ReaderInput): Promise<Message> {
  const sent = asSent(bytes);
  const read = (source: Buffer) => parse(source, input.limits);
  const email = await read(sent);
  const header = (name: string) => email.headers.find(({ key }) => key === name)?.value;
  const type = header("content-type") ?? "";
  if (/^multipart\/encrypted|smime-type="?(?:auth)?enveloped-data/i.test(type)) {
    throw encryptedMessage();
  }
  const { html, text, mend, warnings } = await decodeMail(sent, email, input.encoding, read);
  const addresses = (list: readonly Address[] = []): string =>
    list
      .map(({ name, address, group }) =>
        group?.length ? `${mend(name)}: ${addresses(group)}` : mailbox(mend(name), address),
      )
      .join(", ");
  // A page that was saved as MHTML names its parts by a header that postal-mime does not give.
  const located =
    /^multipart\/related/i.test(type) && /^content-location:/im.test(sent.toString("latin1"))
      ? await read(rewritten(sent, /^content-location:/gim, "Content-Description:"))
      : undefined;
  const message: Message = {
    warnings,
    headers: {
      From: addresses(email.from && [email.from]),
      To: addresses(email.to),
      Cc: addresses(email.cc),
      Bcc: addresses(email.bcc),
      "Reply-To": addresses(email.replyTo),
      Date: header("date"),
      Subject: mend(email.subject),
    },
    bodies: [...textBody("html", html), ...textBody("text", text)],
    attachments: email.attachments.map(
      ({ filename, mimeType, content, contentId, disposition }, index) => ({
        name: mend(filename),
        mediaType: mimeType,
        bytes: Buffer.from(content as ArrayBuffer),
        contentId,
        location: located?.attachments[index]?.description,
        // Apple Mail sends scans and photographs as inline too, but under their names.
        isInline: disposition !== "attachment" && !filename,
      }),
    ),
  };
  if (!/^application\/(?:x-)?pkcs7-mime/i.test(type)) return message;
  return { ...(await parseSigned(message.attachments[0]?.bytes, input)), headers: message.headers };
}

/** The text and attachments that S/MIME has put in an envelope. */
export async function parseSigned(
  envelope: Buffer | undefined,
  input: ReaderInput,
): Promise<Message> {
  if (!envelope) throw encryptedMessage();
  const { signedContent } = await import("../../containers/signed-content.ts");
  return parseMime(signedContent(envelope), input);
}

async function parse(bytes: Buffer, limits: Limits): Promise<Email> {
  try {
    // Forwarded messages are read as members, which counts their depth.
    return await PostalMime.parse(bytes, {
      forceRfc822Attachments: true,
      maxNestingDepth: limits.nestingDepth,
    });
  } catch (error) {
    if ((error as PostalMimeError).code !== "EMAXNESTINGDEPTH") throw error;
    throw tooLarge("The nesting of the email's parts", "nestingDepth", limits);
  }
}
