import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import PostalMime, { type Attachment, type Email, type PostalMimeError } from "postal-mime";
import { joinBlocks } from "../../model/markdown/index.ts";
import type { Reader } from "../../reading.ts";
import { convertHtml } from "../html/convert-html.ts";
import { warningsFor } from "../office/notices.ts";
import { type Piece, readAttachment } from "./read-attachment.ts";
import { writeHeaders } from "./write-headers.ts";

const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;

export const readEmail: Reader = async ({ bytes, format, limits, readNested }) => {
  const email = await parse(bytes, limits);
  if (isEncrypted(email)) {
    throw new AttacheError(
      "encrypted",
      "The email is encrypted with S/MIME or PGP, which no password opens. Save a decrypted copy.",
    );
  }
  const pieces = [readBody(email, limits)];
  let characters = 0;
  for (const attachment of email.attachments) {
    if (isInlinePicture(attachment, email) || SIGNATURE.test(attachment.mimeType)) continue;
    const piece = await readAttachment(attachment, readNested);
    characters += piece.markdown.length;
    if (characters > limits.textCharacters) {
      throw tooLarge("The text of the email's attachments", "textCharacters", limits);
    }
    pieces.push(piece);
  }
  const warnings = pieces.flatMap((piece) => piece.warnings);
  if (email.attachments.some((attachment) => isInlinePicture(attachment, email))) {
    warnings.push(...warningsFor(["images_not_read"]));
  }
  const markdown = joinBlocks([writeHeaders(email), ...pieces.map((piece) => piece.markdown)]);
  return { format, sections: [{ kind: "body", markdown }], warnings };
};

async function parse(bytes: Buffer, limits: Limits): Promise<Email> {
  try {
    // Forwarded messages go through `readNested`, which counts their depth.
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

/** HTML is preferred, since its plain twin loses tables and links. */
function readBody({ html = "", text = "" }: Email, limits: Limits): Piece {
  const converted = convertHtml(html, limits);
  return converted.markdown ? converted : { markdown: text.trim(), warnings: [] };
}

function isEncrypted({ headers }: Email): boolean {
  const type = headers.find(({ key }) => key === "content-type")?.value ?? "";
  return /^multipart\/encrypted|smime-type="?(?:auth)?enveloped-data/i.test(type);
}

/** Logos and the like, each of which would cost seconds of OCR. */
function isInlinePicture({ mimeType, contentId }: Attachment, { html = "" }: Email): boolean {
  if (!mimeType.startsWith("image/") || !contentId) return false;
  return html.includes(`cid:${contentId.replace(/^<|>$/g, "")}`);
}
