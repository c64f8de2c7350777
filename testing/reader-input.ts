import type { ReaderInput } from "../packages/parser/src/reading.ts";
import { DEFAULT_LIMITS } from "../packages/protocol/src/core.ts";

/** What a reader is given for a file that holds no other files. */
export function readerInput(
  bytes: Buffer | string,
  format: string,
  overrides: Partial<ReaderInput> = {},
): ReaderInput {
  return {
    bytes: Buffer.from(bytes),
    format,
    filename: `file.${format}`,
    ocr: "off",
    ocrLanguages: [],
    limits: DEFAULT_LIMITS,
    readMember: () => Promise.reject(new Error("No nested file was expected.")),
    ...overrides,
  };
}
