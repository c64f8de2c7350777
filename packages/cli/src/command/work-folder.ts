import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { CACHE_FOLDER, DECRYPTED_PREFIX } from "@attache/pipeline";
import envPaths from "env-paths";
import { holderOf, takeLock } from "./folder-lock.ts";

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

function cacheEntriesIn(folder: string): string[] {
  const cache = join(folder, CACHE_FOLDER);
  if (!existsSync(cache)) return [];
  return readdirSync(cache).flatMap((tenant) =>
    readdirSync(join(cache, tenant)).map((name) => join(cache, tenant, name)),
  );
}

/** Leaves only the parsed text that is still fresh, of files that needed no password. */
function clear(folder: string, cacheSeconds: number): void {
  const names = readdirSync(folder);
  if (holderOf(folder)) return;
  const entries = cacheEntriesIn(folder);
  const spent = entries.filter(
    (path) =>
      basename(path).startsWith(DECRYPTED_PREFIX) ||
      statSync(path).mtimeMs + cacheSeconds * 1000 <= Date.now(),
  );
  const work = names.filter((name) => name !== CACHE_FOLDER).map((name) => join(folder, name));
  for (const path of spent.length === entries.length ? [folder] : [...spent, ...work])
    rmSync(path, REMOVAL);
}

function tryToClear(folder: string, cacheSeconds: number): void {
  try {
    clear(folder, cacheSeconds);
  } catch (error) {
    // Another command may be clearing it too.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

/**
 * The store of the commands that write to `out`, in the user's private cache folder. Its parse cache
 * serves their next run, and all else goes at exit. Nothing where that folder cannot be written to.
 */
export function claimWorkFolder(out: string, cacheSeconds: number): string | undefined {
  try {
    const root = join(envPaths("attache", { suffix: "" }).cache, "runs");
    mkdirSync(root, { recursive: true, mode: 0o700 });
    // Nothing else would expire the text of a folder that is never run again, or whose command was killed.
    for (const name of readdirSync(root)) tryToClear(join(root, name), cacheSeconds);
    const folder = join(root, createHash("sha256").update(out).digest("hex").slice(0, 24));
    takeLock(folder);
    process.once("exit", () => tryToClear(folder, cacheSeconds));
    return folder;
  } catch {
    return undefined;
  }
}
