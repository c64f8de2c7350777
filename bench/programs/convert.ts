// Calls one engine bare, a file at a time, and prints the seconds that took.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGINES, type Engine } from "./engines.ts";

export interface ConvertJob {
  /** Converted before the clock starts. */
  warmUps: string[];
  files: string[];
  processes: number;
  /** Gets a text file for each of `files`. Processes that share it share the files. */
  out: string;
}

const [engine, jobFile] = process.argv.slice(2) as [Engine, string];
const { warmUps, files, processes, out }: ConvertJob = JSON.parse(readFileSync(jobFile, "utf8"));
const convert = await ENGINES[engine]();

/** Takes a file, unless another process has. So none is left with the slow ones. */
function claim(index: number): boolean {
  return mkdirSync(join(out, `claims/${index}`), { recursive: true }) !== undefined;
}

for (const file of warmUps) await convert(readFileSync(file));
// All begin together, so that each has the others beside it from its first file to its last.
mkdirSync(join(out, `ready/${process.pid}`), { recursive: true });
while (readdirSync(join(out, "ready")).length < processes) await sleep(1);
let milliseconds = 0;
for (const [index, file] of files.entries()) {
  if (!claim(index)) continue;
  const start = performance.now();
  const text = await convert(readFileSync(file)).catch((error) => {
    console.error(`${file}: ${error.message}`);
    return "";
  });
  milliseconds += performance.now() - start;
  writeFileSync(join(out, `texts/${index}`), text);
}
console.log(milliseconds / 1000);
