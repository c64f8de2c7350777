import { type Limits, tooLarge } from "@attache/protocol/core";
import { checkReading } from "./check-reading.ts";
import { detectFormat } from "./detect/detect-format.ts";
import { CONVERTED_PICTURES, type Detected, type Wrapper } from "./detect/format.ts";
import { blameFile } from "./file-errors.ts";
import { finishContent } from "./finish-content.ts";
import { READERS } from "./formats/readers.ts";
import { isWrapper, unwrap } from "./formats/wrapped/unwrap.ts";
import type { Content } from "./model/blocks.ts";
import { applyScans } from "./ocr/apply-scans.ts";
import type { ScanResult } from "./ocr/scan.ts";
import type { ParseOptions, ReaderInput, Reading } from "./reading.ts";

/**
 * Reads a file of any format in this process, with no deadline or cap on memory. Its
 * `scans` are left to the caller.
 */
export async function readFile(bytes: Buffer, options: ParseOptions): Promise<Reading> {
  const { filename, limits } = options;
  return readDetected(bytes, await detectFormat(bytes, filename, limits), options);
}

/** `readFile`, for a caller that has detected the format already. */
export async function readDetected(
  bytes: Buffer,
  format: Detected,
  options: ParseOptions,
): Promise<Reading> {
  const content = await readContent(bytes, format, options, 0);
  return blameFile(content.format, () => finishContent(content, bytes, options));
}

async function readContent(
  bytes: Buffer,
  format: Detected,
  options: ParseOptions,
  depth: number,
): Promise<Content> {
  if (isWrapper(format)) return readWrapped(bytes, format, options, depth);
  const read = await READERS[format]();
  const { limits } = options;
  const readMember: ReaderInput["readMember"] = async (member, filename, enclosure = {}) => {
    const { unpacked, bodyFormat, images, loadLinked } = enclosure;
    if (!bodyFormat && depth >= limits.emailDepth) {
      throw tooLarge("The nesting of files", "emailDepth", limits);
    }
    const detected = bodyFormat ?? (await detectFormat(member, filename, limits));
    const handed = { unpacked, bodyFormat, images, loadLinked };
    const inner = { ...options, ...handed, filename, encoding: undefined };
    return { source: member, ...(await readContent(member, detected, inner, depth + 1)) };
  };
  return blameFile(format, () => read({ ...options, bytes, format, readMember }));
}

/** Pages are drawn from the bytes within a wrapper, which therefore become the `source`. */
async function readWrapped(
  bytes: Buffer,
  wrapper: Wrapper,
  options: ParseOptions,
  depth: number,
): Promise<Content> {
  const { bytes: source, format, filename, warnings } = await unwrap(bytes, wrapper, options);
  const content = await readContent(source, format, { ...options, filename }, depth);
  return {
    ...content,
    source,
    format: CONVERTED_PICTURES.find((picture) => picture === wrapper) ?? content.format,
    warnings: [...warnings, ...content.warnings],
  };
}

/** Completes a reading with the results of its scans, given in their order. */
export async function joinScans(
  draft: Reading,
  results: ScanResult[],
  limits: Limits,
): Promise<Reading> {
  const { finishScans } = await import("./ocr/finish-scans.ts");
  const reading = applyScans(draft, finishScans(draft.scans ?? [], results, limits));
  checkReading(reading, limits);
  return reading;
}

/** `readFile`, with its scans done here and now. */
export async function readToEnd(bytes: Buffer, options: ParseOptions): Promise<Reading> {
  const reading = await readFile(bytes, options);
  if (!reading.scans) return reading;
  const { readScan } = await import("./ocr/read-scan.ts");
  const results: ScanResult[] = [];
  for (const scan of reading.scans) {
    results.push(await readScan(reading.scanSources?.[scan.source ?? -1] ?? bytes, scan, options));
  }
  return joinScans(reading, results, options.limits);
}
