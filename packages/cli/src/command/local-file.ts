import { accessSync, constants, createReadStream, realpathSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { AttacheError } from "@attache/protocol/core";

export const STANDARD_INPUT = "-";

function unreadable(label: string, reason: string): AttacheError {
  return new AttacheError("not_found", `${label}: The file cannot be read (${reason}).`);
}

/** The error for a failed call to the file system. */
function cannotRead(label: string, cause: unknown): AttacheError {
  if (cause instanceof AttacheError) return cause;
  const { errno = 0, code } = cause as NodeJS.ErrnoException;
  return unreadable(label, getSystemErrorMap().get(errno)?.[1] ?? String(code));
}

/** The real path of a readable regular file, which another process can open too. */
export function checkFile(path: string, label: string = path): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw unreadable(label, "it is a folder");
    if (!stats.isFile()) throw unreadable(label, "it is a pipe or a device");
    accessSync(path, constants.R_OK);
    return realpathSync.native(path);
  } catch (cause) {
    throw cannotRead(label, cause);
  }
}

/** A file, a pipe or standard input. Past `maxBytes` it stops, with enough read to show the excess. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  async function* bounded(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      yield chunk;
      bytes += chunk.length;
      if (bytes > maxBytes) return;
    }
  }
  return buffer(bounded()).catch((cause) => {
    throw cannotRead(path, cause);
  });
}

/** Whether the path can be read only once, and only by this process. */
export function isPipe(path: string): boolean {
  try {
    return path === STANDARD_INPUT || /^\/dev\/(stdin|fd\/)/.test(path) || statSync(path).isFIFO();
  } catch {
    return false;
  }
}
