import { realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import { glob } from "tinyglobby";

export interface ServedPath {
  /** As results name it. */
  name: string;
  /** With every link followed. */
  realPath: string;
  bytes: number;
  /** Changes whenever the file does. */
  version: string;
  isFolder: boolean;
  /** The rest of the path, where that leads into an archive or an email. */
  member?: string;
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The folders that are served. Nothing outside them, and nothing hidden in them, can be named. */
export class Folders {
  readonly roots: string[];

  /** `roots` are real paths. */
  constructor(roots: string[]) {
    this.roots = roots;
  }

  /** The same error for what is outside and what is missing, so that neither can be told. */
  async resolve(path: string): Promise<ServedPath> {
    for (const root of this.roots) {
      const found = await this.#find(resolve(root, path));
      if (found) return found;
    }
    const message = `${JSON.stringify(path)} is no file within the folders that are served. list_files gives the paths.`;
    throw new AttacheError("not_found", message);
  }

  /** Every file under a folder, or under all of them, each once. */
  async list(folder?: ServedPath): Promise<ServedPath[]> {
    const files = new Map<string, ServedPath>();
    for (const cwd of folder ? [folder.realPath] : this.roots) {
      const options = { cwd, absolute: true, followSymbolicLinks: false, ignore: ["**/~$*"] };
      for (const path of await glob("**", options)) {
        const file = await this.#find(path);
        if (file) files.set(file.realPath, file);
      }
    }
    return [...files.values()].sort((left, right) => byName(left.name, right.name));
  }

  async #find(path: string): Promise<ServedPath | undefined> {
    let [holder, realPath] = [path, await realpath(path).catch(() => undefined)];
    while (!realPath && holder !== dirname(holder)) {
      holder = dirname(holder);
      realPath = await realpath(holder).catch(() => undefined);
    }
    const name = realPath && this.#nameOf(realPath);
    if (!realPath || !name) return undefined;
    const stats = await stat(realPath).catch(() => undefined);
    const member = relative(holder, path).replaceAll(sep, "/") || undefined;
    if (!stats || !(stats.isFile() || (stats.isDirectory() && !member))) return undefined;
    const version = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    return { name, realPath, bytes: stats.size, version, isFolder: stats.isDirectory(), member };
  }

  /** Short where one folder is served. Nothing for a path that is not. */
  #nameOf(realPath: string): string | undefined {
    for (const root of this.roots) {
      const path = relative(root, realPath);
      if (isAbsolute(path) || path.split(sep).some((step) => step.startsWith("."))) continue;
      return this.roots.length > 1 ? realPath : path || ".";
    }
    return undefined;
  }
}
