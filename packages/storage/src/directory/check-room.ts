import { statfs } from "node:fs/promises";
import { StoreFull } from "../blob-store.ts";
import { undefinedIfMissing } from "./disk-errors.ts";

// Below either reserve, what is left is kept for the work that was already accepted.
const RESERVED_BYTES = 64 * 2 ** 20;
const RESERVED_INODES = 1000;
/** On a small volume, a reserve is at most this share of the whole. */
const RESERVED_SHARE = 0.05;

/** Fails when the volume of this folder is nearly out of space or of inodes. */
export async function checkRoom(folder: string): Promise<void> {
  const volume = await statfs(folder).catch(undefinedIfMissing);
  if (!volume) return;
  const { bsize, blocks, bavail, files, ffree } = volume;
  if (bavail * bsize < Math.min(RESERVED_BYTES, blocks * bsize * RESERVED_SHARE)) {
    throw new StoreFull(`${Math.floor((bavail * bsize) / 1024)} KB left`);
  }
  // A file system that makes inodes on demand reports none at all.
  if (ffree < Math.min(RESERVED_INODES, files * RESERVED_SHARE)) {
    throw new StoreFull(`${ffree} inodes left`);
  }
}
