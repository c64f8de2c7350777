import { tooLarge, type Warning } from "@attache/protocol/core";
import { detectFormat } from "../../detect/detect-format.ts";
import type { Detected, Format, Wrapper } from "../../detect/format.ts";
import { unsignedName } from "../../detect/name-hint.ts";
import { blameFile, damaged } from "../../file-errors.ts";
import type { ParseOptions } from "../../reading.ts";

type Options = Pick<ParseOptions, "limits" | "password"> & { filename?: string };

/** The bytes of the file that a wrapper holds or stands for. */
interface Inner {
  bytes: Buffer;
  filename?: string;
  warnings?: Warning[];
}

export type OpenWrapper = (bytes: Buffer, options: Options, format: Wrapper) => Promise<Inner>;

const picture = async () => (await import("./convert-picture.ts")).convertPicture;

/** The formats that have no reader, but are turned into one that has. Each is loaded on first use. */
const WRAPPERS: Record<Wrapper, () => Promise<OpenWrapper>> = {
  "encrypted-package": async () => {
    const { decryptOffice } = await import("../../encryption/decrypt-office.ts");
    return async (bytes, { password }) => ({ bytes: await decryptOffice(bytes, password) });
  },
  // How an older file holds a newer one.
  "ole-package": async () => {
    const { readStreams } = await import("../../containers/compound-file.ts");
    return async (bytes) => ({ bytes: readStreams(bytes)("Package") });
  },
  p7m: async () => {
    const { signedContent } = await import("../../containers/signed-content.ts");
    return async (bytes, { filename = "" }) => ({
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

/** Takes off every wrapper, as a file may be signed several times. Any other file stays as it is. */
export async function unwrap(
  bytes: Buffer,
  format: Detected,
  options: Options,
  depth = 0,
): Promise<Required<Inner> & { format: Format }> {
  const { limits, filename = "" } = options;
  if (!isWrapper(format)) return { bytes, format, filename, warnings: [] };
  if (depth > limits.emailDepth) throw tooLarge("The nesting of files", "emailDepth", limits);
  const open = await WRAPPERS[format]();
  const inner = await blameFile(format, () => open(bytes, options, format));
  const detected = await detectFormat(inner.bytes, inner.filename ?? "", limits);
  if (format === "encrypted-package" && (detected === format || detected === "text")) {
    throw damaged("an Office document");
  }
  const innermost = await unwrap(
    inner.bytes,
    detected,
    { ...options, filename: inner.filename },
    depth + 1,
  );
  return { ...innermost, warnings: [...(inner.warnings ?? []), ...innermost.warnings] };
}
