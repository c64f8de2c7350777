import type { ParseOptions } from "../packages/parser/src/reading.ts";
import { DEFAULT_LIMITS } from "../packages/protocol/src/core.ts";

/** The options of a request that sets none. */
export function parseOptions(overrides: Partial<ParseOptions> = {}): ParseOptions {
  return { filename: "", ocr: "auto", ocrLanguages: [], limits: DEFAULT_LIMITS, ...overrides };
}
