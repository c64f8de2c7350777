import { AttacheError } from "@attache/protocol/core";
import { withListedSectors } from "../../containers/compound-file.ts";
import { cannotDecrypt } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { readDoc } from "./doc/read-doc.ts";
import { readPpt } from "./ppt/read-ppt.ts";

/** Reads the DOC and PPT files of Office 97 to 2003. */
export const readLegacy: Reader = async ({ bytes, format, password, limits }) => {
  const read = format === "ppt" ? readPpt : readDoc;
  const content = await read(bytes, limits);
  if (content) return content;

  const { decryptOffice } = await import("../../encryption/decrypt-office.ts");
  const decrypted = withListedSectors(await decryptOffice(bytes, password));
  const decryptedContent = await read(decrypted, limits).catch((error) => {
    if (error instanceof AttacheError) throw error;
  });
  if (!decryptedContent) throw cannotDecrypt();
  return decryptedContent;
};
