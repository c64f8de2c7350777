import { copyFile, mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FileSet } from "../inputs/inputs.ts";
import { MODEL, QUESTIONS } from "../inputs/questions.ts";
import { formatOf } from "../inputs/real-files.ts";
import type { Side } from "../measure/alternate.ts";
import { measure } from "../measure/measure.ts";
import { bytesOfFiles, readBatchOutput } from "../measure/read-output.ts";
import type { Bench } from "../scenario.ts";
import { runProgram } from "./programs.ts";

type Command = (paths: { folder: string; questions: string; out: string }) => [string, ...string[]];

/** Lays the files and questions out in `scratch`, and measures a command on them. */
export async function runOnFolder(bench: Bench, files: FileSet, scratch: string, command: Command) {
  const folder = join(scratch, "files");
  const questions = join(scratch, "questions.txt");
  const out = join(scratch, "out");
  await Promise.all([
    mkdir(folder),
    mkdir(out),
    writeFile(questions, (files.questions ?? QUESTIONS).join("\n")),
  ]);
  for (const [index, path] of files.paths.entries()) {
    await copyFile(path, join(folder, `${index}.${formatOf(path)}`));
  }
  // With a home of its own, the command leaves no parse cache behind.
  const environment = {
    ATTACHE_DATA_DIR: join(scratch, "data"),
    HOME: scratch,
    XDG_CACHE_HOME: scratch,
  };
  const { cost } = await measure(() =>
    runProgram(bench, command({ folder, questions, out }), environment).catch((error) => {
      // Unreadable files set the exit code. The check of the text decides if they are too many.
      if (!files.real) throw error;
    }),
  );
  return { cost, out };
}

/** A command that turns a folder and its questions into OpenAI batch files. */
function commandSide(bench: Bench, files: FileSet, command: Command): Side {
  return async (scratch) => {
    const { cost, out } = await runOnFolder(bench, files, scratch, command);
    const written = (await readdir(out))
      .filter((name) => name.endsWith(".jsonl"))
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => join(out, name));
    return { ...cost, output: await readBatchOutput(bytesOfFiles(written), files) };
  };
}

export function batchSide(bench: Bench, files: FileSet, flags: string[] = []): Side {
  return commandSide(bench, files, ({ folder, questions, out }) => [
    "cli.js",
    "batch",
    ...["--files", folder, "--questions", questions, "--model", MODEL, "--out", out],
    ...(files.real ? ["--ocr", "off"] : []),
    ...flags,
  ]);
}

/** The script that a user would write for the same work. */
export function scriptSide(bench: Bench, files: FileSet): Side {
  return commandSide(bench, files, ({ folder, questions, out }) => [
    "programs/user-script.js",
    ...[folder, questions, MODEL, out],
  ]);
}
