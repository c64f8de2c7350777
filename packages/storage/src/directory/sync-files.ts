import { close, fsync, open } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { hasCode, undefinedIfMissing } from "./disk-errors.ts";

// Node does all file work on four threads, and a sync holds one for as long as the disk takes.
const SYNCS_AT_ONCE = 3;
const REMEMBERED_FOLDERS = 10_000;
/** What systems answer that cannot sync a folder, or when it has been removed. */
const NO_FOLDER_SYNC = ["EISDIR", "EPERM", "EINVAL", "ENOTSUP", "ENOENT"];

const [openFile, syncFile, closeFile] = [promisify(open), promisify(fsync), promisify(close)];

async function syncPath(path: string, flags: "r" | "r+"): Promise<void> {
  const descriptor = await openFile(path, flags);
  await syncFile(descriptor).finally(() => closeFile(descriptor));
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
    const remaining = paths.values();
    const found = new Set<string>();
    const work = async () => {
      for (const path of remaining)
        await syncPath(path, "r+").then(() => found.add(path), undefinedIfMissing);
    };
    await Promise.all(Array.from({ length: SYNCS_AT_ONCE }, work));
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
