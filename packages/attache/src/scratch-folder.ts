import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AttacheError } from "@attache/protocol/core";

/** Waits for its input to close, as it does however this process ends, and then removes a folder. */
const [SWEEPER = "", ...SWEEP] = existsSync("/bin/sh")
  ? ["/bin/sh", "-c", 'trap "" HUP INT TERM; read -r _; rm -rf -- "$0"']
  : [
      process.execPath,
      "-e",
      'process.stdin.resume().on("end", () => fs.rmSync(process.argv[1], { recursive: true }))',
    ];

/** The caller's own folder, which stays, or else a private temporary one that ends with this process. */
export function scratchFolder(kept: string | undefined): { path: string; remove(): void } {
  if (kept !== undefined) return { path: kept, remove() {} };
  let path: string;
  try {
    path = mkdtempSync(join(tmpdir(), "attache-"));
  } catch (cause) {
    const message = `No folder can be made in ${tmpdir()}. Set TMPDIR to a writable folder.`;
    throw new AttacheError("unavailable", message, { cause, retryable: false });
  }
  // A handler for signals would change how the user's program ends, and would miss SIGKILL.
  const sweeper = spawn(SWEEPER, [...SWEEP, path], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
    detached: true,
  });
  sweeper.on("error", () => {}).unref();
  function remove(): void {
    process.off("exit", remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    sweeper.kill("SIGKILL");
  }
  process.once("exit", remove);
  return { path, remove };
}
