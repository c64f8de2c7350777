import * as XLSX from "xlsx";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";

/** Not pictures, macros, pivot caches and the like, which SheetJS does not read. */
const NEEDED =
  /^(?!.*(?:vbaProject|pivotCache|printerSettings|embeddings\/)).*\.(?:xml|rels|bin|vml)$/i;

/**
 * The parts that SheetJS reads, in a ZIP file without compression: its own inflater never returns
 * from some damaged data, and trusts the sizes that a file declares.
 */
export async function repack(archive: ZipArchive): Promise<Buffer> {
  const zip = XLSX.CFB.utils.cfb_new();
  for (const name of new Set(archive.names.filter((each) => NEEDED.test(each)))) {
    XLSX.CFB.utils.cfb_add(zip, `/${name}`, await archive.read(name), {
      unsafe: true,
    });
  }
  return XLSX.CFB.write(zip, { type: "buffer", fileType: "zip" });
}
