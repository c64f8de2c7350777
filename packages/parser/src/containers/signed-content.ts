import { AttacheError } from "@attache/protocol/core";
import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from "asn1js";
import { damaged, unsupported } from "../file-errors.ts";

const SIGNED_DATA = "1.2.840.113549.1.7.2";
const SEQUENCE = 0x30;
/** Signers cut a long file into pieces of 1,000 bytes, and each is a node. */
const MOST_NODES = 1_000_000;

/** The file within a signed envelope (CMS, RFC 5652), binary or in Base64. No signature is checked. */
export function signedContent(envelope: Buffer): Buffer {
  const bytes =
    envelope[0] === SEQUENCE
      ? envelope
      : Buffer.from(envelope.toString("latin1").replace(/-----[\w ]+-----/g, ""), "base64");
  const { result, offset } = fromBER(bytes as Uint8Array<ArrayBuffer>, {
    maxContentLength: bytes.length,
    maxNodes: MOST_NODES,
    parseEmbedded: false,
    copyInput: false,
  });
  const type = childAt(result, 0);
  if (offset < 0 || !(type instanceof ObjectIdentifier)) throw damaged("a signed file");
  if (type.getValue() !== SIGNED_DATA) {
    throw new AttacheError(
      "encrypted",
      "The file is encrypted for a certificate, which no password opens. Save a decrypted copy.",
    );
  }
  // SignedData, its third field, and the content that follows that field's type.
  const content = [1, 0, 2, 1, 0].reduce<AsnType | undefined>(childAt, result);
  if (content instanceof OctetString) return Buffer.from(content.getValue());
  throw unsupported("a signature or a certificate alone", "Send the file that was signed.");
}

function childAt(node: AsnType | undefined, index: number): AsnType | undefined {
  return node instanceof Constructed ? node.valueBlock.value[index] : undefined;
}
