import { withListedSectors } from "../../containers/compound-file.ts";
import { cannotDecrypt } from "../../encryption/password-errors.ts";
import type { Reader } from "../../reading.ts";
import { openDocument } from "./open-document.ts";
import { readDoc } from "./read-doc.ts";
import { readPpt } from "./read-ppt.ts";

/** Reads the DOC and PPT files of Office 97 to 2003. */
export const readLegacy: Reader = async ({ bytes, format, password, limits }) => {
  const read = format === "ppt" ? readPpt : readDoc;
  const nodes = await openDocument(bytes, format);
  if (nodes) return read(nodes, bytes, limits);

  const { decryptOffice } = await import("../../encryption/decrypt-office.ts");
  const decrypted = withListedSectors(await decryptOffice(bytes, password));
  const decryptedNodes = await openDocument(decrypted, format).catch(() => undefined);
  if (!decryptedNodes) throw cannotDecrypt();
  return read(decryptedNodes, decrypted, limits);
};
