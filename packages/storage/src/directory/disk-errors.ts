import { AttacheError } from "@attache/protocol/core";
import { StoreFull } from "../blob-store.ts";

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** The system's own message holds paths, so only its code is shown. */
export function failUnavailable(error: unknown): never {
  if (error instanceof AttacheError) throw error;
  const code = (error as NodeJS.ErrnoException).code ?? "unknown error";
  if (hasCode(error, "ENOSPC", "EDQUOT", "EFBIG")) throw new StoreFull(code, error);
  const problem = hasCode(error, "EACCES", "EPERM", "EROFS")
    ? "is not writable. Check the owner and permissions of ATTACHE_DATA_DIR"
    : "failed. Check that ATTACHE_DATA_DIR is a working folder";
  throw new AttacheError("unavailable", `The store ${problem} (${code}).`, { cause: error });
}

export function undefinedIfMissing(error: unknown): undefined {
  return hasCode(error, "ENOENT", "ENOTDIR", "EISDIR") ? undefined : failUnavailable(error);
}
