import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { COLLECT_FILES } from "@attache/answers";
import { TARGETS } from "@attache/protocol";
import { UsageError } from "@attache/runtime/usage-error";
import { holderOf, lockOf, takeLock } from "../command/folder-lock.ts";
import { realPathOf } from "./find-files.ts";

export const REPORTS = { ...COLLECT_FILES, summary: "summary.txt" };

/** Holds what was paid for, and so is never cleared. */
export const REPLIES_FOLDER = ".attache-answers";
const STAGING_FOLDER = ".attache-batch";
const BATCH_FILE = new RegExp(`^(?:${TARGETS.join("|")})-\\d{4,}\\.jsonl?$`);

export const isBatchFile = (name: string): boolean => BATCH_FILE.test(name);

function isBatchResult(name: string): boolean {
  return isBatchFile(name) || Object.values(REPORTS).includes(name);
}

/** `--out`: the results, and while a command runs, a folder for those that are not finished. */
export class OutputFolder {
  readonly path: string;
  readonly realPath: string;
  readonly #staging: string;
  readonly #staged = new Map<string, string>();

  readonly #isResult: (name: string) => boolean;

  /** `isResult` knows the names that the command writes. */
  constructor(path: string, isResult = isBatchResult) {
    this.#isResult = isResult;
    this.path = path;
    this.#staging = join(path, STAGING_FOLDER);
    this.realPath = realPathOf(path);
  }

  /** Whether the command writes or removes this path. */
  readonly holds = (realPath: string): boolean => {
    const name = basename(realPath);
    return (
      dirname(realPath) === this.realPath &&
      ([STAGING_FOLDER, REPLIES_FOLDER].includes(name) || this.#isResult(name))
    );
  };

  /** Throws for an input that the command would write over. */
  spare(path: string): void {
    if (this.holds(realPathOf(path)))
      throw new UsageError(`The results would replace ${path}. Choose another --out.`);
  }

  /** Takes the folder until the process exits. */
  claim(): void {
    const holder = holderOf(this.#staging);
    if (holder) {
      throw new UsageError(
        `--out: process ${holder} is writing to ${this.path}. If it is no attache command, remove ${lockOf(this.#staging)}.`,
      );
    }
    try {
      this.#clearStaging();
      mkdirSync(this.path, { recursive: true });
      takeLock(this.#staging);
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      const message = `--out: ${this.path} is no folder that can be written to (${code}).`;
      throw new UsageError(message, { cause });
    }
    process.once("exit", () => this.#clearStaging());
  }

  /** Removes an earlier run's results, so that none can be taken for this one's. */
  removeResults(): void {
    for (const name of readdirSync(this.path).filter(this.#isResult)) rmSync(join(this.path, name));
  }

  /** Other files that an upload of `*.jsonl` or `*.json` would sweep up. */
  lookalikes(): string[] {
    return readdirSync(this.path).filter((name) => /\.jsonl?$/.test(name) && !this.#isResult(name));
  }

  /** Where to write a result until `publish`. */
  stage(name: string): string {
    // The names of batch files come from the server.
    if (!this.#isResult(name)) throw new Error(`${JSON.stringify(name)} is no batch file's name.`);
    const path = join(this.#staging, `${name}.partial`);
    this.#staged.set(name, path);
    return path;
  }

  /** Gives the results their names, in the order they were staged. */
  publish(): void {
    for (const [name, path] of this.#staged) renameSync(path, join(this.path, name));
  }

  #clearStaging(): void {
    rmSync(this.#staging, { recursive: true, force: true, maxRetries: 3 });
  }
}
