import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FileSet } from "../inputs/inputs.ts";
import type { Side } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { countWords } from "../measure/text-check.ts";
import type { ConvertJob } from "../programs/convert.ts";
import type { Engine } from "../programs/engines.ts";
import type { Bench } from "../scenario.ts";
import { runProgram } from "./programs.ts";

export interface BareOptions {
  warmUps?: string[];
  /** Each takes the next file when it is free. */
  processes?: number;
}

/** An engine called bare. Wall time is that of the calls; CPU and memory are whole processes'. */
export function bare(
  bench: Bench,
  engine: Engine,
  { paths, real }: FileSet,
  { warmUps = [], processes = 1 }: BareOptions = {},
): Side {
  return async (out) => {
    for (const name of ["texts", "claims"]) await mkdir(join(out, name));
    const jobFile = join(out, "job.json");
    await writeFile(
      jobFile,
      JSON.stringify({ warmUps, files: paths, processes, out } satisfies ConvertJob),
    );
    const run = () => runProgram(bench, ["programs/convert.js", engine, jobFile]);
    const { result, cost } = await measure(() =>
      Promise.all(Array.from({ length: processes }, run)),
    );
    const words: number[] = [];
    for (const name of await readdir(join(out, "texts"))) {
      words.push(countWords(await readFile(join(out, "texts", name), "utf8")));
    }
    // A library may print before the program's last line does.
    const seconds = Math.max(...result.map((text) => Number(text.trim().split("\n").at(-1))));
    return { ...cost, seconds, output: { files: paths.length, real, words } };
  };
}
