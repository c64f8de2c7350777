import { fileTypeFromBuffer } from "file-type";
import { unsupported } from "../file-errors.ts";

const ARCHIVES = new Set("7z ar bz2 cab cpio gz lz lz4 rar tar tar.gz xz Z zst".split(" "));

/** Throws, naming its kind, if a file is binary data of a known kind. */
export async function refuseBinary(bytes: Buffer): Promise<void> {
  const type = await fileTypeFromBuffer(bytes.subarray(0, 8192)).catch(() => undefined);
  if (type === undefined || /^text\/|xml$/.test(type.mime)) return;
  const kind = type.ext.toUpperCase();
  if (ARCHIVES.has(type.ext)) {
    throw unsupported(`an archive (${kind})`, "Unpack it, or pack its files as a ZIP.");
  }
  if (type.mime.startsWith("image/")) {
    throw unsupported(`an image (${kind})`, "Save it as PNG or JPEG to have its text read.");
  }
  if (/^(?:audio|video)\//.test(type.mime)) {
    throw unsupported(`audio or video (${kind})`, "Attach a transcript instead.");
  }
  throw unsupported(`binary data (${kind})`);
}
