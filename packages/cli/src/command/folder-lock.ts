import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const lockOf = (folder: string): string => join(folder, "pid");

/** The other process that has taken a folder, if it still runs. */
export function holderOf(folder: string): number | undefined {
  const pid = existsSync(lockOf(folder)) ? Number(readFileSync(lockOf(folder), "utf8")) : 0;
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** Makes a private folder, and marks it as this process's. */
export function takeLock(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(lockOf(folder), String(process.pid));
}
