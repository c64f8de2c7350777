import type { Readable } from "node:stream";
import { AttacheError } from "@attache/protocol/core";

export class StoreFull extends AttacheError {
  constructor(sign: string, cause?: unknown) {
    const remedy = "Free some space in ATTACHE_DATA_DIR, or delete finished batches";
    super("unavailable", `The store is full. ${remedy} (${sign}).`, { cause });
  }
}

export interface WriteOptions {
  /** The blob will survive a power cut, and none can leave it empty. */
  synced?: boolean;
}

export type BlobContent = Uint8Array | string | AsyncIterable<Uint8Array>;

export interface BlobEntry {
  key: string;
  /** Milliseconds since the epoch. */
  modifiedAt: number;
}

/**
 * Bytes under keys such as `a/b/c`. A blob appears whole or not at all. A store that is full,
 * unwritable or out of reach fails with the code `unavailable`; an error thrown by a streamed
 * content passes through unchanged.
 */
export interface BlobStore {
  /** Writes or replaces. */
  put(key: string, content: BlobContent, options?: WriteOptions): Promise<void>;
  /** Writes once: of any number of racing callers, exactly one gets `true`. */
  create(key: string, content: Uint8Array | string, options?: WriteOptions): Promise<boolean>;
  /**
   * Makes blobs that are already written survive a power cut. Many at once cost little more than one.
   * Gives the keys that it noticed to be missing.
   */
  sync(keys: string[]): Promise<string[]>;
  /** Fails when the store is so nearly full that it should be given no new work. */
  checkRoom(): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  stream(key: string): Promise<Readable | undefined>;
  stat(key: string): Promise<(BlobEntry & { bytes: number }) | undefined>;
  /** Makes `to` a copy that outlives `from`, replacing any. `false` when `from` is missing. */
  copy(from: string, to: string): Promise<boolean>;
  /** The sorted names of the blobs and folders directly in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  /** Every blob below a folder, at any depth, in no fixed order. */
  walk(folder: string): AsyncIterable<BlobEntry>;
  /** Removing what is missing is no error. */
  remove(key: string): Promise<void>;
  removeFolder(folder: string): Promise<void>;
  /** Removes what interrupted writes left behind before this time, and empty folders as old. */
  sweep(before: number): Promise<void>;
  /** Where another process on this machine can read the blob, if the store is a directory. */
  localPath(key: string): string | undefined;
  close(): Promise<void>;
}
