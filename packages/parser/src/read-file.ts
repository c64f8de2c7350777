import { tooLarge } from "@attache/protocol/core";
import { checkReading } from "./check-reading.ts";
import { detectFormat } from "./detect/detect-format.ts";
import { blameFile, damaged } from "./detect/file-errors.ts";
import type { Detected, Format } from "./detect/format.ts";
import { READERS } from "./formats/readers.ts";
import type { Content } from "./model/blocks.ts";
import { writeContent } from "./model/write-content.ts";
import { applyScannedPages } from "./ocr/apply-scanned-pages.ts";
import type { ScannedPage } from "./ocr/scanned-page.ts";
import type { ParseOptions, ReaderInput, Reading } from "./reading.ts";

/**
 * Reads a file of any format in this process, with no deadline or cap on memory. Its
 * `scannedPages` are left to the caller; those of the files that it holds are read.
 */
export async function readFile(bytes: Buffer, options: ParseOptions, depth = 0): Promise<Reading> {
  const { filename, limits } = options;
  if (depth > limits.emailDepth) throw tooLarge("The nesting of files", "emailDepth", limits);
  return readDetected(bytes, await detectFormat(bytes, filename, limits), options, depth);
}

/** `readFile`, for a caller that has detected the format already. */
export async function readDetected(
  bytes: Buffer,
  format: Detected,
  options: ParseOptions,
  depth = 0,
): Promise<Reading> {
  const content = await readContent(bytes, format, options, depth);
  const reading =
    "parts" in content
      ? await blameFile(content.format as Format, async () => writeContent(content, options.limits))
      : content;
  checkReading(reading, options.limits);
  return reading;
}

async function readContent(
  bytes: Buffer,
  format: Detected,
  options: ParseOptions,
  depth: number,
): Promise<Content | Reading> {
  if (format === "encrypted-package") return readEncrypted(bytes, options, depth);
  const read = await READERS[format]();
  const { limits } = options;
  const readNested = (nested: Buffer, filename: string): Promise<Reading> =>
    readToEnd(nested, { ...options, filename, encoding: undefined }, depth + 1);
  const readMember: ReaderInput["readMember"] = async (member, filename, enclosure = {}) => {
    const { unpacked, bodyFormat, images } = enclosure;
    if (!bodyFormat && depth >= limits.emailDepth) {
      throw tooLarge("The nesting of files", "emailDepth", limits);
    }
    const detected = bodyFormat ?? (await detectFormat(member, filename, limits));
    const inner = { ...options, filename, encoding: undefined, unpacked, bodyFormat, images };
    const content = await readContent(member, detected, inner, depth + 1);
    if ("parts" in content) return content;
    const { sections, ...details } = content;
    const parts = sections.map(({ markdown, ...section }) => ({
      ...section,
      blocks: [{ kind: "verbatim" as const, text: markdown }],
    }));
    return { ...details, parts };
  };
  return blameFile(format, () => read({ ...options, bytes, format, readNested, readMember }));
}

async function readEncrypted(
  bytes: Buffer,
  options: ParseOptions,
  depth: number,
): Promise<Content | Reading> {
  const { decryptOffice } = await import("./encryption/decrypt-office.ts");
  const decrypted = await decryptOffice(bytes, options.password);
  const format = await detectFormat(decrypted, "", options.limits);
  if (format === "encrypted-package" || format === "text") throw damaged("an Office document");
  return readContent(decrypted, format, options, depth);
}

/** `readFile`, with the scanned pages read here and now. */
export async function readToEnd(bytes: Buffer, options: ParseOptions, depth = 0): Promise<Reading> {
  const reading = await readFile(bytes, options, depth);
  if (!reading.scannedPages?.length) return reading;
  const { readScannedPage } = await import("./ocr/read-scanned-page.ts");
  const pages: ScannedPage[] = [];
  for (const page of reading.scannedPages) pages.push(await readScannedPage(bytes, page, options));
  const sections = reading.sections.map((section) => ({ ...section, tokens: 0 }));
  const document = applyScannedPages({ ...reading, sections }, pages);
  checkReading(document, options.limits);
  return document;
}
