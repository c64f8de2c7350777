import { type Limits, tooLarge } from "@attache/protocol/core";
import PostalMime, { type Address, type Email, type PostalMimeError } from "postal-mime";
import type { Reader } from "../../reading.ts";
import { encryptedMessage, type Message, mailbox, readMessage, textBody } from "./read-message.ts";

export const readEmail: Reader = async (input) =>
  readMessage(await parseMime(input.bytes, input.limits), input);

/** The date stays as it was sent, in the sender's zone. */
export async function parseMime(bytes: Buffer, limits: Limits): Promise<Message> {
  const email = await parse(bytes, limits);
  const header = (name: string) => email.headers.find(({ key }) => key === name)?.value;
  if (
    /^multipart\/encrypted|smime-type="?(?:auth)?enveloped-data/i.test(header("content-type") ?? "")
  ) {
    throw encryptedMessage();
  }
  return {
    headers: {
      From: addresses(email.from && [email.from]),
      To: addresses(email.to),
      Cc: addresses(email.cc),
      Bcc: addresses(email.bcc),
      "Reply-To": addresses(email.replyTo),
      Date: header("date"),
      Subject: email.subject,
    },
    bodies: [...textBody("html", email.html), ...textBody("text", email.text)],
    attachments: email.attachments.map(
      ({ filename, mimeType, content, contentId, disposition }) => ({
        name: filename ?? "",
        mediaType: mimeType,
        bytes: Buffer.from(content as ArrayBuffer),
        contentId,
        // Apple Mail sends scans and photographs as inline too, but under their names.
        isInline: disposition !== "attachment" && !filename,
      }),
    ),
  };
}

async function parse(bytes: Buffer, limits: Limits): Promise<Email> {
  try {
    // Forwarded messages are read as members, which counts their depth.
    return await PostalMime.parse(asSent(bytes), {
      forceRfc822Attachments: true,
      maxNestingDepth: limits.nestingDepth,
    });
  } catch (error) {
    if ((error as PostalMimeError).code !== "EMAXNESTINGDEPTH") throw error;
    throw tooLarge("The nesting of the email's parts", "nestingDepth", limits);
  }
}

/** An editor may have added a byte order mark, or ended the lines with carriage returns alone. */
function asSent(bytes: Buffer): Buffer {
  const message = bytes.toString("latin1", 0, 3) === "\xEF\xBB\xBF" ? bytes.subarray(3) : bytes;
  if (message.includes("\n")) return message;
  return Buffer.from(message.toString("latin1").replaceAll("\r", "\n"), "latin1");
}

function addresses(list: readonly Address[] = []): string {
  return list
    .map(({ name, address, group }) =>
      group?.length ? `${name}: ${addresses(group)}` : mailbox(name, address),
    )
    .join(", ");
}
