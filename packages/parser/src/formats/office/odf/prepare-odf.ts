import { posix } from "node:path";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import { storedZip } from "../../../containers/zip/stored-zip.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { StandIns } from "../../../model/stand-ins.ts";
import type { Tally } from "../../../model/tally.ts";
import { OdfRewriter } from "./odf-rewriter.ts";

/** An OpenDocument package without its images, and with its text where officeparser looks. */
export async function prepareOdf(
  archive: ZipArchive,
  format: "odt" | "odp",
  standIns: StandIns,
  tally: Tally,
): Promise<Buffer> {
  const files: Record<string, Buffer> = {};
  const rewriter = new OdfRewriter(archive, format, standIns, tally);
  for (const name of archive.names.filter((each) => /^mimetype$|\/content\.xml$/.test(each))) {
    files[name] = await archive.read(name);
    if (/<(?:chart:chart|(?:math:)?math)\b/.test(files[name].toString()))
      rewriter.readableObjects.add(posix.dirname(name));
  }
  for (const name of archive.has("styles.xml") ? ["styles.xml", "content.xml"] : ["content.xml"]) {
    await walkXml(archive.stream(name), rewriter, archive.limits);
    files[name] = Buffer.from(rewriter.take());
  }
  return storedZip(files);
}
