import { zipSync } from "fflate";

/** An uncompressed ZIP file, to hand chosen parts to another reader. */
export function storedZip(files: Record<string, Buffer>): Buffer {
  const zip = zipSync(files, { level: 0 });
  return Buffer.from(zip.buffer, zip.byteOffset, zip.length);
}
