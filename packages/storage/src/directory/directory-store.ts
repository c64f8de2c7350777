import { readFile } from "node:fs";
import { open, stat, unlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { BlobStore } from "../blob-store.ts";
import { checkKey, folderPrefix } from "../keys.ts";
import { checkRoom } from "./check-room.ts";
import { failUnavailable, undefinedIfMissing } from "./disk-errors.ts";
import { entriesOf, removeTree, sweepFolders, sweepScratch, walkTree } from "./folder-tree.ts";
import { placeCopy, placeFile, placeOnce } from "./place-file.ts";
import { Scratch } from "./scratch.ts";
import { FileSyncer } from "./sync-files.ts";

const readWhole = promisify(readFile);
const STREAM_CHUNK_BYTES = 256 * 1024;

/**
 * A store in a folder that any number of processes may share. The folder is made by the first
 * write. Files are never changed in place, which is what makes a hard link a safe copy.
 * Without `syncs`, nothing is synced: for a store that does not outlive its command.
 */
export function createDirectoryStore(directory: string, { syncs = true } = {}): BlobStore {
  const root = resolve(directory);
  const scratch = new Scratch(root);
  const syncer = new FileSyncer(root);
  const pathOf = (key: string) => join(root, checkKey(key));

  return {
    async put(key, content, options) {
      const target = pathOf(key);
      const synced = syncs && options?.synced;
      await placeFile(scratch, await scratch.write(content, synced), target).catch(failUnavailable);
      if (synced) await syncer.syncNames([target]).catch(failUnavailable);
    },
    async create(key, content, options) {
      const target = pathOf(key);
      const synced = syncs && options?.synced;
      const file = await scratch.write(content, synced);
      const isPlaced = await placeOnce(scratch, file, target).catch(failUnavailable);
      if (synced) await syncer.syncNames([target]).catch(failUnavailable);
      return isPlaced;
    },
    async sync(keys) {
      if (!syncs) return [];
      const paths = keys.map(pathOf);
      const found = await syncer.syncContents(paths).catch(failUnavailable);
      await syncer.syncNames(paths).catch(failUnavailable);
      return keys.filter((key) => !found.has(pathOf(key)));
    },
    checkRoom: () => checkRoom(root),
    get: async (key) => readWhole(pathOf(key)).catch(undefinedIfMissing),
    async stream(key) {
      const file = await open(pathOf(key)).catch(undefinedIfMissing);
      return file?.createReadStream({ highWaterMark: STREAM_CHUNK_BYTES });
    },
    async stat(key) {
      const found = await stat(pathOf(key)).catch(undefinedIfMissing);
      return found?.isFile() ? { key, bytes: found.size, modifiedAt: found.mtimeMs } : undefined;
    },
    copy: async (from, to) => placeCopy(scratch, pathOf(from), pathOf(to)).catch(failUnavailable),
    async list(folder) {
      return (await entriesOf(root, folderPrefix(folder))).map(({ name }) => name).sort();
    },
    walk: (folder) => walkTree(root, folderPrefix(folder)),
    remove: async (key) => unlink(pathOf(key)).catch(undefinedIfMissing),
    removeFolder: async (folder) => removeTree(scratch, pathOf(folderPrefix(folder).slice(0, -1))),
    async sweep(before) {
      await sweepScratch(scratch, before);
      await sweepFolders(root, "", before);
      syncer.forgetFolders();
    },
    localPath: pathOf,
    async close() {},
  };
}
