import { pbkdf2Sync } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { getPriority } from "node:os";
import { setTimeout } from "node:timers/promises";
import type { FileTask } from "../packages/parser/src/pool/parser-tasks.ts";
import { serveTasks } from "../packages/parser/src/pool/serve-tasks.ts";

// A parser child on the real runtime. The `filename` option says what it does, and it writes its
// process id to the file's path when it starts doing so.

const BEHAVIOURS: Record<string, (path: string) => unknown> = {
  hang: () => pbkdf2Sync("", "", 2 ** 31 - 1, 4096, "sha512"),
  crash: () => process.kill(process.pid, "SIGKILL"),
  throw: () => JSON.parse("secret text"),
  noisy: () => [process.stdout.write("out"), process.stderr.write("err")],
  "hog-buffers": () => Array.from({ length: 100 }, () => Buffer.alloc(2 ** 24, 1)),
  "hog-heap": () => Array.from({ length: 1e5 }, () => new Array(2000).fill(0.5)),
  leak: () => Object.assign(globalThis, { leaked: Buffer.alloc(170 * 2 ** 20, 1) }),
  async wait(path) {
    while (!existsSync(`${path}.go`)) await setTimeout(5);
  },
};

serveTasks({
  warmUps: [],
  async run({ file, options }: Partial<FileTask> & Pick<FileTask, "options">) {
    const path = file && "path" in file ? file.path : "";
    if (path) writeFileSync(path, String(process.pid));
    await BEHAVIOURS[options.filename]?.(path);
    const environment = Object.keys(process.env);
    return { sections: [], pid: process.pid, niceness: getPriority(), environment };
  },
});
