import { flatXml, walkXml } from "../../containers/xml/walk-xml.ts";
import { ZipArchive } from "../../containers/zip/zip-archive.ts";
import { isEncryptedOdf } from "../../encryption/is-encrypted-odf.ts";
import { cannotDecrypt } from "../../file-errors.ts";
import type { Reader } from "../../reading.ts";
import { WorkbookBuilder } from "./layout/workbook-builder.ts";
import { odsHandler } from "./ods/ods-handler.ts";

/** An OpenDocument spreadsheet, zipped or flat. It stores each cell's text as it was displayed. */
export const readOds: Reader = async ({ bytes, format, limits }) => {
  const isZipped = bytes.toString("latin1", 0, 2) === "PK";
  const archive = isZipped ? await ZipArchive.open(bytes, limits) : undefined;
  if (archive && (await isEncryptedOdf(archive))) throw cannotDecrypt();
  const builder = new WorkbookBuilder(limits);
  const handler = odsHandler(builder, archive);
  if (archive?.has("styles.xml")) await walkXml(archive.stream("styles.xml"), handler, limits);
  await walkXml(archive?.stream("content.xml") ?? flatXml(bytes), handler, limits);
  return builder.finish(format);
};
