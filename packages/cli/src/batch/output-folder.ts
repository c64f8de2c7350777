import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { TARGETS } from "@attache/protocol";
import { UsageError } from "@attache/runtime/usage-error";
import { realPathOf } from "./find-files.ts";

export const REPORTS = { ids: "custom-ids.csv", failures: "failures.csv", summary: "summary.txt" };

/** Holds what was paid for, and so is never cleared. */
export const REPLIES_FOLDER = ".attache-answers";
const WORK_FOLDER = ".attache-batch";
const CACHE_FOLDER = "cache";
const LOCK_FILE = "pid";
const BATCH_FILE = new RegExp(`^(?:${TARGETS.join("|")})-\\d{4,}\\.jsonl?$`);

export const isBatchFile = (name: string): boolean => BATCH_FILE.test(name);

function isBatchResult(name: string): boolean {
  return isBatchFile(name) || Object.values(REPORTS).includes(name);
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** `--out`: the results, and a work folder whose parse cache serves the next run. */
export class OutputFolder {
  readonly path: string;
  readonly workFolder: string;
  readonly #realPath: string;
  readonly #staged = new Map<string, string>();

  readonly #isResult: (name: string) => boolean;

  /** `isResult` knows the names that the command writes. */
  constructor(path: string, isResult = isBatchResult) {
    this.#isResult = isResult;
    this.path = path;
    this.workFolder = join(path, WORK_FOLDER);
    this.#realPath = realPathOf(path);
  }

  /** Whether the command writes or removes this path. */
  readonly holds = (realPath: string): boolean => {
    const name = basename(realPath);
    return (
      dirname(realPath) === this.#realPath &&
      ([WORK_FOLDER, REPLIES_FOLDER].includes(name) || this.#isResult(name))
    );
  };

  /** Takes the folder until the process exits. */
  claim(): void {
    const lock = join(this.workFolder, LOCK_FILE);
    const holder = existsSync(lock) ? Number(readFileSync(lock, "utf8")) : 0;
    if (isRunning(holder)) {
      throw new UsageError(
        `--out: process ${holder} is writing to ${this.path}. If it is no attache command, remove ${lock}.`,
      );
    }
    try {
      this.#clearWork();
      mkdirSync(this.path, { recursive: true });
      mkdirSync(this.workFolder, { recursive: true, mode: 0o700 });
      writeFileSync(lock, String(process.pid));
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      throw new UsageError(`--out: ${this.path} is no folder that can be written to (${code}).`, {
        cause,
      });
    }
    process.once("exit", () => this.#clearWork());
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
    const path = join(this.workFolder, `${name}.partial`);
    this.#staged.set(name, path);
    return path;
  }

  /** Gives the results their names, in the order they were staged. */
  publish(): void {
    for (const [name, path] of this.#staged) renameSync(path, join(this.path, name));
  }

  /** All but the cache goes: copies of files, passwords, and results that were not finished. */
  #clearWork(): void {
    const { workFolder } = this;
    const names = existsSync(workFolder) ? readdirSync(workFolder) : [];
    const spent = names.includes(CACHE_FOLDER)
      ? names.filter((name) => name !== CACHE_FOLDER).map((name) => join(workFolder, name))
      : [workFolder];
    for (const path of spent) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
