import { tooLarge } from "@attache/protocol/core";
import { checkReading } from "./check-reading.ts";
import { detectFormat } from "./detect/detect-format.ts";
import { blameFile, damaged } from "./detect/file-errors.ts";
import type { Detected, Format } from "./detect/format.ts";
import { finishContent } from "./finish-content.ts";
import { READERS } from "./formats/readers.ts";
import type { Content } from "./model/blocks.ts";
import { applyScans } from "./ocr/apply-scans.ts";
import type { ScanResult } from "./ocr/scan.ts";
import type { ParseOptions, ReaderInput, Reading } from "./reading.ts";

/**
 * Reads a file of any format in this process, with no deadline or cap on memory. Its
 * `scans` are left to the caller.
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
  if ("parts" in content) {
    return blameFile(content.format as Format, () => finishContent(content, bytes, options));
  }
  checkReading(content, options.limits);
  return content;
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
    readToEnd(nested, { ...options, filename, encoding: undefined, pages: undefined }, depth + 1);
  const readMember: ReaderInput["readMember"] = async (member, filename, enclosure = {}) => {
    const { unpacked, bodyFormat, images } = enclosure;
    if (!bodyFormat && depth >= limits.emailDepth) {
      throw tooLarge("The nesting of files", "emailDepth", limits);
    }
    const detected = bodyFormat ?? (await detectFormat(member, filename, limits));
    const inner = { ...options, filename, encoding: undefined, unpacked, bodyFormat, images };
    const content = await readContent(member, detected, inner, depth + 1);
    if ("parts" in content) return { ...content, source: member };
    const { sections, ...details } = content;
    const parts = sections.map(({ markdown, ...section }) => ({
      ...section,
      blocks: [{ kind: "verbatim" as const, text: markdown }],
    }));
    return { ...details, parts, source: member };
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

/** `readFile`, with its scans done here and now. */
export async function readToEnd(bytes: Buffer, options: ParseOptions, depth = 0): Promise<Reading> {
  const reading = await readFile(bytes, options, depth);
  if (!reading.scans) return reading;
  const { readScan } = await import("./ocr/read-scan.ts");
  const results: ScanResult[] = [];
  for (const scan of reading.scans) {
    results.push(await readScan(reading.scanSources?.[scan.source ?? -1] ?? bytes, scan, options));
  }
  const sections = reading.sections.map((section) => ({ ...section, tokens: 0 }));
  const document = applyScans({ ...reading, sections }, results);
  checkReading(document, options.limits);
  return document;
}
