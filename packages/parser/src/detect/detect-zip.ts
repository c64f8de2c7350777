import type { Limits } from "@attache/protocol/core";
import { ZipArchive } from "../containers/zip/zip-archive.ts";
import { damaged, hasCode, unsupported } from "../file-errors.ts";
import type { Format } from "./format.ts";
import { refusePackage } from "./refusals.ts";

const MAX_DECLARATION_BYTES = 4 * 1024 * 1024;

/** How the content type of an Office package's main part ends. */
const BY_MAIN_TYPE: ReadonlyArray<[string, Format]> = [
  ["wordprocessingml.document.main+xml", "docx"],
  ["wordprocessingml.template.main+xml", "dotx"],
  ["ms-word.document.macroenabled.main+xml", "docm"],
  ["ms-word.template.macroenabledtemplate.main+xml", "dotm"],
  ["presentationml.presentation.main+xml", "pptx"],
  ["presentationml.slideshow.main+xml", "ppsx"],
  ["presentationml.template.main+xml", "potx"],
  ["ms-powerpoint.presentation.macroenabled.main+xml", "pptm"],
  ["ms-powerpoint.slideshow.macroenabled.main+xml", "ppsm"],
  ["ms-powerpoint.template.macroenabled.main+xml", "potm"],
  ["spreadsheetml.sheet.main+xml", "xlsx"],
  ["spreadsheetml.template.main+xml", "xltx"],
  ["ms-excel.sheet.macroenabled.main+xml", "xlsm"],
  ["ms-excel.template.macroenabled.main+xml", "xltm"],
  ["ms-excel.sheet.binary.macroenabled.main", "xlsb"],
];

const BY_MEDIA_TYPE: ReadonlyArray<[string, Format]> = [
  ["application/vnd.oasis.opendocument.text", "odt"],
  ["application/vnd.oasis.opendocument.spreadsheet", "ods"],
  ["application/vnd.oasis.opendocument.presentation", "odp"],
  ["application/vnd.oasis.opendocument.graphics", "odp"],
  ["application/epub+zip", "epub"],
];

/** For packages whose declarations are missing or wrong. */
const BY_USUAL_PART: ReadonlyArray<[string, Format]> = [
  ["word/document.xml", "docx"],
  ["ppt/presentation.xml", "pptx"],
  ["xl/workbook.xml", "xlsx"],
  ["xl/workbook.bin", "xlsb"],
  ["META-INF/container.xml", "epub"],
];

const PACKAGE_ENTRY =
  /^(?:\[Content_Types\]\.xml|mimetype|(?:content|styles|meta|settings)\.xml|(?:_rels|docProps|customXml|word|ppt|xl)[/\\]|META-INF\/(?:manifest|container)\.xml)/i;

/** Tells the formats that are ZIP files apart by what they declare. */
export async function detectZip(bytes: Buffer, limits: Limits): Promise<Format> {
  const archive = await openArchive(bytes, limits);
  const contentTypes = await declaration(archive, "[Content_Types].xml");
  const mediaType =
    (await declaration(archive, "mimetype")) ||
    rootMediaType(await declaration(archive, "META-INF/manifest.xml"));
  const match =
    BY_MAIN_TYPE.find(([type]) => contentTypes.includes(type)) ??
    BY_MEDIA_TYPE.find(([type]) => mediaType.startsWith(type)) ??
    BY_USUAL_PART.find(([part]) => archive.has(part));
  if (match) return match[1];
  refusePackage(archive.names, mediaType + contentTypes);
  if (contentTypes || mediaType) {
    throw unsupported("a package that holds no text document, workbook or presentation");
  }
  return "zip";
}

async function openArchive(bytes: Buffer, limits: Limits): Promise<ZipArchive> {
  try {
    return await ZipArchive.open(bytes, limits);
  } catch (error) {
    if (hasCode(error, "too_large")) throw error;
    // The directory is at the end, so only the first entry tells what a cut file was.
    const firstName = bytes.toString("latin1", 30, 64);
    const wasDocument = bytes.length < 64 || PACKAGE_ENTRY.test(firstName);
    throw damaged(wasDocument ? "an Office document" : "a ZIP archive", error);
  }
}

/** A small entry as lower-case ASCII, or "" if there is none. */
async function declaration(archive: ZipArchive, name: string): Promise<string> {
  if (!archive.has(name)) return "";
  let text = "";
  for await (const chunk of archive.stream(name)) {
    text += chunk.toString("latin1");
    if (text.length > MAX_DECLARATION_BYTES) break;
  }
  return text.replaceAll("\0", "").trim().toLowerCase();
}

function rootMediaType(manifest: string): string {
  const root = manifest.split("<").find((tag) => tag.includes('full-path="/"')) ?? "";
  return /media-type="([^"]*)"/.exec(root)?.[1] ?? "";
}
