import { closeSync, fsync, open } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { hasCode, undefinedIfMissing } from "./disk-errors.ts";

const REMEMBERED_FOLDERS = 10_000;
/** What systems answer that cannot sync a folder, or when it has been removed. */
const NO_FOLDER_SYNC = ["EISDIR", "EPERM", "EINVAL", "ENOTSUP", "ENOENT"];

const [openFile, syncFile] = [promisify(open), promisify(fsync)];

/**
 * Node does all of a process's file work on four threads, and a sync holds one for as long as the
 * disk takes. The others stay free for calls, however many jobs are syncing.
 */
const syncing = pLimit(2);

function syncPath(path: string, flags: "r" | "r+"): Promise<void> {
  return syncing(async () => {
    const descriptor = await openFile(path, flags);
    // Nothing is left to write, so closing needs no thread.
    await syncFile(descriptor).finally(() => closeSync(descriptor));
  });
}

async function syncFolder(path: string): Promise<void> {
  await syncPath(path, "r").catch((error) => {
    if (!hasCode(error, ...NO_FOLDER_SYNC)) throw error;
  });
}

/** Makes files and their names survive a power cut. Syncs that overlap share a write to the disk. */
export class FileSyncer {
  readonly #root: string;
  /** Folders whose own names are on the disk already. */
  readonly #settledFolders = new Set<string>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Gives the paths that were there. */
  async syncContents(paths: string[]): Promise<Set<string>> {
    const found = new Set<string>();
    await Promise.all(
      paths.map((path) => syncPath(path, "r+").then(() => found.add(path), undefinedIfMissing)),
    );
    return found;
  }

  /** Syncs each folder once, however many of the files lie in it. */
  async syncNames(paths: string[]): Promise<void> {
    const folders = new Set(paths.map((path) => dirname(path)));
    const unsettled: string[] = [];
    for (const folder of folders) {
      if (folder === this.#root || this.#settledFolders.has(folder)) continue;
      unsettled.push(folder);
      folders.add(dirname(folder));
    }
    await Promise.all([...folders].map(syncFolder));
    if (this.#settledFolders.size > REMEMBERED_FOLDERS) this.forgetFolders();
    for (const folder of unsettled) this.#settledFolders.add(folder);
  }

  /** For when folders may have been removed, and will be made anew. */
  forgetFolders(): void {
    this.#settledFolders.clear();
  }
}
