import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { onTestFinished } from "vitest";
import { bundled } from "./bundled.ts";

export interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  environment?: Record<string, string>;
  input?: string | Buffer;
}

/** A working folder and a temporary folder in which to run programs. Both go with the test. */
export class Workplace {
  readonly folder: string;
  readonly temporary: string;
  /** It holds the cache folder. */
  readonly home: string;

  constructor(files: Record<string, string | Buffer> = {}) {
    const root = mkdtempSync(join(tmpdir(), "attache-command-"));
    onTestFinished(() => rmSync(root, { recursive: true, force: true }));
    this.folder = join(root, "work");
    this.temporary = join(root, "temporary");
    this.home = join(root, "home");
    for (const folder of [this.folder, this.temporary, this.home]) mkdirSync(folder);
    this.write(files);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(files: Record<string, string | Buffer>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  /** The paths of the parsed texts that commands have cached. */
  cacheEntries(): string[] {
    return globSync("**/runs/*/cache/*/*", { cwd: this.home, dot: true, absolute: true });
  }

  startNode(
    args: string[],
    { environment, input }: RunOptions = {},
  ): { child: ChildProcessWithoutNullStreams; ended: Promise<Ending> } {
    const env = { TMPDIR: this.temporary, HOME: this.home, ...environment };
    const child = spawn(process.execPath, args, { cwd: this.folder, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.on("error", () => {}).end(input);
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    return { child, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
  }

  start(args: string[], options?: RunOptions): ReturnType<Workplace["startNode"]> {
    return this.startNode([bundled("cli.js"), ...args], options);
  }

  /** Runs `attache` to its end. */
  run(args: string[], options?: RunOptions): Promise<Ending> {
    return this.start(args, options).ended;
  }
}
