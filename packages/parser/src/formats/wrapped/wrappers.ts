import type { Warning } from "@attache/protocol/core";
import type { Detected, Wrapper } from "../../detect/format.ts";
import { unsignedName } from "../../detect/name-hint.ts";
import type { ParseOptions } from "../../reading.ts";

/** The bytes of the file that a wrapper holds or stands for. */
export interface Unwrapped {
  bytes: Buffer;
  filename?: string;
  warnings?: Warning[];
}

export type Unwrap = (bytes: Buffer, options: ParseOptions, format: Wrapper) => Promise<Unwrapped>;

const picture = async () => (await import("./convert-picture.ts")).convertPicture;

/** The formats that have no reader, but are turned into one that has. Each is loaded on first use. */
export const WRAPPERS: Record<Wrapper, () => Promise<Unwrap>> = {
  "encrypted-package": async () => {
    const { decryptOffice } = await import("../../encryption/decrypt-office.ts");
    return async (bytes, { password }) => ({ bytes: await decryptOffice(bytes, password) });
  },
  p7m: async () => {
    const { signedContent } = await import("../../containers/signed-content.ts");
    return async (bytes, { filename }) => ({
      bytes: signedContent(bytes),
      filename: unsignedName(filename),
    });
  },
  "flat-package": async () => (await import("./zip-flat-package.ts")).zipFlatPackage,
  wordml: async () => (await import("./convert-word-xml.ts")).convertWordXml,
  heic: picture,
  avif: picture,
  webp: picture,
  gif: picture,
  bmp: picture,
};

export function isWrapper(format: Detected): format is Wrapper {
  return format in WRAPPERS;
}
