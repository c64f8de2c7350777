import { walkXml } from "../../containers/xml/walk-xml.ts";
import { storedZip } from "../../containers/zip/stored-zip.ts";
import type { ZipArchive } from "../../containers/zip/zip-archive.ts";
import type { Notice } from "./notices.ts";

const MANIFEST = "META-INF/manifest.xml";
const TEXT_PART = /^mimetype$|^styles\.xml$|(?:^|\/)content\.xml$/;
const ATTRIBUTES = `(?:\\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*?)?(/?)>`;
const SHAPES = "custom-shape|rect|ellipse|circle|polygon|path|line|connector|caption|measure";
const SHAPE_TAG = new RegExp(`<(/?)draw:(?:${SHAPES})${ATTRIBUTES}`, "g");
const WRAPPER_TAG = new RegExp(`</?draw:[ga]${ATTRIBUTES}`, "g");

export async function isEncryptedOdf(archive: ZipArchive): Promise<boolean> {
  return archive.has(MANIFEST) && (await archive.read(MANIFEST)).includes("encryption-data");
}

/** An OpenDocument package without its pictures, and with its text where officeparser looks. */
export async function prepareOdf(
  archive: ZipArchive,
  format: "odt" | "odp",
  notices: Set<Notice>,
): Promise<Buffer> {
  const files: Record<string, Buffer> = {};
  for (const name of archive.names.filter((candidate) => TEXT_PART.test(candidate))) {
    files[name] = await archive.read(name);
  }
  const content = await archive.read("content.xml");
  // Only to refuse deep nesting, which officeparser would follow until its stack ends.
  await walkXml([content], { open: () => "skip" }, archive.limits);
  const xml = content.toString();
  if (xml.includes("<text:changed-region")) notices.add("tracked_changes");
  files["content.xml"] = Buffer.from(format === "odt" ? shapesAsFrames(xml) : plainComments(xml));
  return storedZip(files);
}

/** Within a paragraph, officeparser reads the text of frames but not of shapes or their groups. */
function shapesAsFrames(xml: string): string {
  return xml.replace(WRAPPER_TAG, "").replace(SHAPE_TAG, (_, closes, isEmpty) => {
    if (isEmpty) return "";
    return closes ? "</draw:text-box></draw:frame>" : "<draw:frame><draw:text-box>";
  });
}

/** LibreOffice writes a slide's comments in a namespace of its own. */
function plainComments(xml: string): string {
  return xml.replace(/(?<=<\/?)officeooo:annotation\b/g, "office:annotation");
}
