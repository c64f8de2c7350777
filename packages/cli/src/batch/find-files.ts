import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, normalize, resolve } from "node:path";
import { isArchiveName } from "@attache/answers";
import { UsageError } from "@attache/runtime/usage-error";
import { glob, isDynamicPattern } from "tinyglobby";

export interface FoundFiles {
  /** Those that cannot be read are here too, so that they are reported as failures. */
  paths: string[];
  /** For each path: the folder whose entries are the rows of `--rows folders`. */
  roots: string[];
  /** Hidden files and folders, and what Office and Windows leave beside documents. */
  passedOver: string[];
}

const CLUTTER = /^(?:~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Whether a name within a folder is hidden, or a system's own. */
export const isClutter = (name: string): boolean => CLUTTER.test(name) || name.startsWith(".");

export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** The names in a folder. Nothing for a file, or for a folder that cannot be listed. */
function namesIn(path: string): string[] | undefined {
  try {
    return statSync(path).isDirectory() ? readdirSync(path).sort(byName) : undefined;
  } catch {
    return undefined;
  }
}

async function expand(pattern: string, label: string): Promise<string[]> {
  if (existsSync(pattern)) return [pattern];
  const matches = isDynamicPattern(pattern)
    ? await glob(pattern, {
        expandDirectories: false,
        onlyFiles: false,
        absolute: resolve(pattern) === normalize(pattern),
      })
    : [];
  if (matches.length === 0) throw new UsageError(`${label}: nothing matches ${pattern}.`);
  return matches.sort(byName);
}

/** A file, a ZIP or a folder with neither folders nor ZIPs in it is itself a row, as `deals/*` gives them. */
function rootOf(given: string, paths: string[]): string {
  const isEntry = (path: string) => dirname(path) === dirname(join(given, "x"));
  const holdsRows = paths.some((path) => path !== given && (!isEntry(path) || isArchiveName(path)));
  return holdsRows || given === "." ? given : dirname(given);
}

/**
 * The files that paths, folders and globs name, each once, in the order given and then by name.
 * `isOwn` picks, by real path, what belongs to the command itself, such as its earlier output.
 */
export async function findFiles(
  patterns: string[],
  isOwn: (realPath: string) => boolean,
  label = "--files",
): Promise<FoundFiles> {
  const found: FoundFiles = { paths: [], roots: [], passedOver: [] };
  const seen = new Set<string>();
  function visit(path: string, isInFolder: boolean): void {
    const realPath = realPathOf(path);
    if (seen.has(realPath) || isOwn(realPath)) return;
    const name = basename(path);
    if (isInFolder ? isClutter(name) : CLUTTER.test(name)) {
      found.passedOver.push(path);
      return;
    }
    seen.add(realPath);
    const names = namesIn(path);
    if (!names) found.paths.push(normalize(path));
    for (const each of names ?? []) visit(join(path, each), true);
  }
  for (const pattern of patterns) {
    for (const path of await expand(pattern, label)) {
      const first = found.paths.length;
      visit(path, false);
      const root = rootOf(normalize(path), found.paths.slice(first));
      while (found.roots.length < found.paths.length) found.roots.push(root);
    }
  }
  if (patterns.length > 0 && found.paths.length === 0)
    throw new UsageError(`${label}: there are no files in them.`);
  return found;
}
