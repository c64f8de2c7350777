import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AttacheError } from "@attache/protocol/core";

/** A private temporary folder, which goes at the latest when the process exits. */
export class ScratchFolder {
  readonly path: string;

  constructor() {
    try {
      this.path = mkdtempSync(join(tmpdir(), "attache-"));
    } catch (cause) {
      const message = `No folder can be made in ${tmpdir()}. Set TMPDIR to a writable folder.`;
      throw new AttacheError("unavailable", message, { cause, retryable: false });
    }
    process.once("exit", this.remove);
  }

  readonly remove = (): void => {
    process.off("exit", this.remove);
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  };
}
