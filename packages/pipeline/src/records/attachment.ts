import type { ImageInfo } from "@attache/converter";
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
  /** Absent until a URL is downloaded, and for bytes that were refused. */
  content?: Content;
  /** The caller's name for a file behind a URL. */
  filename?: string;
  encoding?: string;
  ocr: ResolvedOptions["ocr"];
  pictures?: ResolvedOptions["pictures"];
  cache: boolean;
  hasSecret: boolean;
  /** The chunks of a batch's manifest that use it. */
  chunks: number[];
}

/** An owner's attachments by id. Work is done for an owner only while its plan exists. */
export type Plan = Record<string, Attachment>;

/** Lies beside the plan, and goes when its attachment succeeds. */
export interface Secret {
  url?: string;
  password?: string;
}

export interface Download {
  content: Content;
  filename: string;
}

/** A parse that was begun. It names the cache entry, so that erasing the owner can find it. */
export interface Attempt {
  cacheEntry?: string;
}

/** How an attachment ended. It is written once. */
export interface Outcome {
  /** Absent when it succeeded. */
  error?: ErrorInfo;
  content?: Content;
  /** The name that a download gave. */
  filename?: string;
  cached?: boolean;
  image?: ImageInfo;
}
