import { AttacheError } from "@attache/protocol/core";
import { readStreams, withListedSectors } from "../../containers/compound-file.ts";
import { cannotDecrypt, unsupported } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { readDoc } from "./doc/read-doc.ts";
import { readPpt } from "./ppt/read-ppt.ts";

/** The versions that the header of Word 6 and Word 95 states. */
const OLD_WORD = { first: 0x65, last: 0x69 };

/** Reads the DOC and PPT files of Office 97 to 2003. */
export const readLegacy: Reader = async (input) => {
  const { bytes, format, password } = input;
  const read = format === "ppt" ? readPpt : readDoc;
  refuseOlder(bytes, format);
  const content = await read(bytes, input);
  if (content) return content;

  const { decryptOffice } = await import("../../encryption/decrypt-office.ts");
  const decrypted = withListedSectors(await decryptOffice(bytes, password));
  const decryptedContent = await read(decrypted, input).catch((error) => {
    if (error instanceof AttacheError) throw error;
  });
  if (!decryptedContent) throw cannotDecrypt();
  return decryptedContent;
};

/** Older files have streams of the same names, with other records in them. */
function refuseOlder(bytes: Buffer, format: string): void {
  let stream: Buffer;
  try {
    stream = readStreams(bytes)(format === "ppt" ? "Current User" : "WordDocument");
  } catch {
    // anydoc may still open it.
    return;
  }
  if (stream.length < 4) return;
  // There, the stream holds only a name after its length.
  if (format === "ppt" && stream.readUInt32LE(0) === stream.length - 4) {
    throw unsupported("a presentation of PowerPoint 95", "Save it as PPTX or PDF.");
  }
  const version = stream.readUInt16LE(2);
  if (format === "doc" && version >= OLD_WORD.first && version <= OLD_WORD.last) {
    throw unsupported("a document of Word 6 or Word 95", "Save it as DOCX or PDF.");
  }
}
