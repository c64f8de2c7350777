import { AttacheError } from "./errors.ts";

const MB = 1024 * 1024;
const GB = 1024 * MB;

/** Every limit: its setting, default and unit. */
export const LIMITS = {
  fileBytes: { setting: "ATTACHE_MAX_FILE_BYTES", default: 100 * MB, unit: "bytes" },
  unzippedBytes: { setting: "ATTACHE_MAX_UNZIPPED_BYTES", default: GB, unit: "bytes" },
  pages: { setting: "ATTACHE_MAX_PAGES", default: 5000, unit: "pages" },
  textCharacters: { setting: "ATTACHE_MAX_TEXT_CHARS", default: 32_000_000, unit: "characters" },
  imagePixels: { setting: "ATTACHE_MAX_IMAGE_PIXELS", default: 100_000_000, unit: "pixels" },
  nestingDepth: { setting: "ATTACHE_MAX_NESTING_DEPTH", default: 256, unit: "levels" },
  jsonValues: { setting: "ATTACHE_MAX_JSON_VALUES", default: 5_000_000, unit: "values" },
  emailDepth: { setting: "ATTACHE_MAX_EMAIL_DEPTH", default: 8, unit: "levels" },
  members: { setting: "ATTACHE_MAX_MEMBERS", default: 1000, unit: "files" },
  filesPerRequest: { setting: "ATTACHE_MAX_FILES", default: 100, unit: "files" },
  bodyBytes: { setting: "ATTACHE_MAX_BODY_BYTES", default: 150 * MB, unit: "bytes" },
  preparedBytes: { setting: "ATTACHE_MAX_PREPARED_BYTES", default: 64 * MB, unit: "bytes" },
  inFlightBytes: { setting: "ATTACHE_MAX_IN_FLIGHT_BYTES", default: 512 * MB, unit: "bytes" },
  batchRequests: { setting: "ATTACHE_MAX_BATCH_REQUESTS", default: 100_000, unit: "requests" },
  batchBytes: { setting: "ATTACHE_MAX_BATCH_BYTES", default: 5 * GB, unit: "bytes" },
  waitingCalls: { setting: "ATTACHE_MAX_WAITING_CALLS", default: 256, unit: "calls" },
  waitingBatches: { setting: "ATTACHE_MAX_WAITING_BATCHES", default: 100, unit: "batches" },
  redirects: { setting: "ATTACHE_MAX_REDIRECTS", default: 5, unit: "redirects" },
  downloadsPerHost: { setting: "ATTACHE_MAX_DOWNLOADS_PER_HOST", default: 8, unit: "downloads" },
  downloadSeconds: { setting: "ATTACHE_FETCH_TIMEOUT", default: 60, unit: "seconds" },
  parseSeconds: { setting: "ATTACHE_PARSE_TIMEOUT", default: 120, unit: "seconds" },
  ocrPageSeconds: { setting: "ATTACHE_OCR_PAGE_TIMEOUT", default: 60, unit: "seconds" },
  parseMemoryBytes: { setting: "ATTACHE_MAX_PARSE_MEMORY_BYTES", default: 1.5 * GB, unit: "bytes" },
  callSeconds: { setting: "ATTACHE_SYNC_TIMEOUT", default: 120, unit: "seconds" },
  modelSeconds: { setting: "ATTACHE_MODEL_TIMEOUT", default: 1800, unit: "seconds" },
} as const;

export type LimitName = keyof typeof LIMITS;
export type Limits = Record<LimitName, number>;

export const DEFAULT_LIMITS: Limits = Object.fromEntries(
  Object.entries(LIMITS).map(([name, limit]) => [name, limit.default]),
) as Limits;

/** A limit as messages name it: `the limit of 5,000 pages (ATTACHE_MAX_PAGES)`. */
export function describeLimit(name: LimitName, limits: Limits): string {
  const { setting, unit } = LIMITS[name];
  return `the limit of ${limits[name].toLocaleString("en-US")} ${unit} (${setting})`;
}

/** The error for a `subject`, such as "The file", that is past a limit. */
export function tooLarge(subject: string, name: LimitName, limits: Limits): AttacheError {
  return new AttacheError(
    "too_large",
    `${subject} exceeds ${describeLimit(name, limits)}. Send less, or raise the setting.`,
  );
}
