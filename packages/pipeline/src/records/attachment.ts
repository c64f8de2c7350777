import type { ImageInfo } from "@attache/converter";
import type { Draft } from "@attache/parser";
import type { ErrorInfo, ResolvedOptions } from "@attache/protocol";

/** What is known of a file's bytes before they are parsed. */
export interface Content {
  sha256: string;
  bytes: number;
  /** The extension, where it can change how the bytes are read. */
  hint: string;
}

/** One distinct file or image of an owner. It holds nothing secret. */
export interface Attachment {
  id: string;
  kind: "file" | "image";
  origin: "url" | "bytes";
  /** Absent for a URL, and for bytes that were refused. */
  content?: Content;
  /** The caller's name for a file behind a URL. */
  filename?: string;
  /** Stands for a URL's server, without naming it. */
  host?: string;
  encoding?: string;
  ocr: ResolvedOptions["ocr"];
  /** Those that its request names, in place of the setting's. */
  ocrLanguages?: string;
  pictures?: ResolvedOptions["pictures"];
  /** All the pages that its requests choose. Absent when any of them takes the whole file. */
  pages?: string;
  cache: boolean;
  hasSecret: boolean;
  /** The same bytes may have been parsed while the batch was being uploaded. */
  isEarly?: boolean;
  /** What was known from the start: a refusal, or the work of an earlier batch or release. */
  outcome?: Outcome;
  download?: Download;
}

/** Lies apart from its attachment, and goes when that succeeds. */
export interface Secret {
  url?: string;
  password?: string;
}

export interface Download {
  content: Content;
  filename: string;
}

/** A job that began to parse. It names the cache entries, so that erasing the owner finds them. */
export interface Attempt {
  cacheEntries?: string[];
}

/** A file whose scans are being read. */
export interface StoredDraft {
  draft: Omit<Draft, "scanSources">;
  hasSources: boolean;
  /** Where the cache is to keep the finished Document. */
  cacheEntries: string[];
}

/** How an attachment ended. It is written once. */
export interface Outcome {
  /** Absent when it succeeded. */
  error?: ErrorInfo;
  content?: Content;
  /** The name that a download gave. */
  filename?: string;
  cached?: boolean;
  /** The estimate of its whole text. */
  tokens?: number;
  image?: ImageInfo;
  /** Its nested files were stored apart for OCR, and go when its own bytes do. */
  hadScanSources?: boolean;
}

/** The upload that a `cid:` URL names. */
export function uploadNameOf(url: string | undefined): string | undefined {
  return url && /^cid:/i.test(url) ? url.slice("cid:".length) : undefined;
}
