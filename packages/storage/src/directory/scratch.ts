import { createHash, randomUUID } from "node:crypto";
import { writeFile } from "node:fs";
import { type FileHandle, mkdir, open, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { BlobContent } from "../blob-store.ts";
import { SCRATCH_FOLDER } from "../keys.ts";
import { failUnavailable, hasCode } from "./disk-errors.ts";

const FILE_MODE = 0o600;
const FOLDER_MODE = 0o700;
const FOLDER_ATTEMPTS = 10;
const WRITE_BYTES = 256 * 1024;

// The callback form makes no FileHandle, which is much of the cost of a small file.
const writeAtOnce = promisify(writeFile);

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: FOLDER_MODE }).catch((error) => {
    // Node also answers so when a parent vanishes meanwhile. The next step shows which it was.
    if (!hasCode(error, "ENOTDIR", "EEXIST")) throw error;
  });
}

/** Runs an action that creates `path`. Its folder is made on demand, and again if it is removed. */
export async function inFolderOf<T>(path: string, action: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      if (attempt > 0) await makeFolder(dirname(path));
      return await action();
    } catch (error) {
      if (!hasCode(error, "ENOENT") || attempt === FOLDER_ATTEMPTS) throw error;
    }
  }
}

function writeWhole(path: string, content: Uint8Array | string, synced: boolean): Promise<void> {
  const write = () => writeAtOnce(path, content, { mode: FILE_MODE, flush: synced });
  return inFolderOf(path, write).catch(failUnavailable);
}

/** The folder where files are written before they get their name. */
export class Scratch {
  readonly folder: string;

  constructor(root: string) {
    this.folder = join(root, SCRATCH_FOLDER);
  }

  newPath(): string {
    return join(this.folder, randomUUID());
  }

  lockPath(target: string): string {
    return join(this.folder, `${createHash("sha256").update(target).digest("hex")}.lock`);
  }

  /** Returns the path of the finished file. A failure leaves nothing behind. */
  async write(content: BlobContent, synced = false): Promise<string> {
    const path = this.newPath();
    try {
      const isWhole = typeof content === "string" || content instanceof Uint8Array;
      await (isWhole ? writeWhole(path, content, synced) : writeChunks(path, content, synced));
      return path;
    } catch (error) {
      await this.discard(path);
      throw error;
    }
  }

  /** What cannot be removed now is left to the next sweep. */
  async discard(path: string): Promise<void> {
    await unlink(path).catch(() => {});
  }
}

/** Reading starts before the file is opened, so an early error of a stream has a listener. */
async function writeChunks(
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  synced: boolean,
): Promise<void> {
  let file: FileHandle | undefined;
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  const flush = async () => {
    file ??= await inFolderOf(path, () => open(path, "w", FILE_MODE));
    await file.writeFile(Buffer.concat(pending));
    pending = [];
    pendingBytes = 0;
  };
  try {
    for await (const chunk of chunks) {
      pending.push(chunk);
      pendingBytes += chunk.byteLength;
      if (pendingBytes >= WRITE_BYTES) await flush().catch(failUnavailable);
    }
    if (!file) return await writeWhole(path, Buffer.concat(pending), synced);
    await flush().catch(failUnavailable);
    if (synced) await file.sync().catch(failUnavailable);
  } finally {
    await file?.close().catch(failUnavailable);
  }
}
