import type { ZipArchive } from "../containers/zip/zip-archive.ts";

const MANIFEST = "META-INF/manifest.xml";

export async function isEncryptedOdf(archive: ZipArchive): Promise<boolean> {
  return archive.has(MANIFEST) && (await archive.read(MANIFEST)).includes("encryption-data");
}
