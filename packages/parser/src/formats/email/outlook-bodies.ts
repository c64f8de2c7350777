import compressedRtf from "@kenjiuno/decompressrtf";
import type { FieldsData } from "@kenjiuno/msgreader";
import iconv from "iconv-lite";
import rtfParser from "rtf-stream-parser";
import { decodeText } from "../../containers/decode-text.ts";
import { type Body, textBody } from "./read-message.ts";

type StoredBodies = Pick<
  FieldsData,
  "html" | "bodyHtml" | "compressedRtf" | "body" | "internetCodepage"
>;

/** The forms in which Outlook keeps a text, in an MSG file or in `winmail.dat`. */
export function outlookBodies(fields: StoredBodies): Body[] {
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
