import { type JsonSchema, readQuestions, readText, validatorOf } from "@attache/answers";
import type { Question } from "@attache/protocol";
import { AttacheError, DEFAULT_LIMITS } from "@attache/protocol/core";
import { UsageError } from "@attache/runtime/usage-error";
import { readInput } from "../command/local-file.ts";

export interface PromptFlags {
  questions: string;
  system?: string;
  systemFile?: string;
  schema?: string;
  encoding?: string;
}

export interface Prompts {
  /** `--schema` is in those that have no type. */
  questions: Question[];
  system?: string;
}

/** Reads the file given to `flag`. What is wrong with it is the fault of that flag. */
async function readFlag<Result>(
  flag: string,
  path: string,
  read: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  const bytes = await readInput(path, DEFAULT_LIMITS.fileBytes).catch((cause) => {
    throw new UsageError(`${flag}: ${cause.message}`, { cause });
  });
  return read(bytes).catch((cause) => {
    if (!(cause instanceof AttacheError || cause instanceof SyntaxError)) throw cause;
    const fault = cause instanceof SyntaxError ? "It is not JSON. " : "";
    throw new UsageError(`${flag}: ${path}: ${fault}${cause.message}`, { cause });
  });
}

export async function readPrompts(flags: PromptFlags): Promise<Prompts> {
  const { questions: filename, system = "", systemFile, encoding } = flags;
  const schema = flags.schema
    ? await readFlag("--schema", flags.schema, async (bytes) => {
        const given: JsonSchema = JSON.parse(await readText(bytes, encoding)) ?? {};
        validatorOf(given);
        return given;
      })
    : undefined;
  return {
    questions: await readFlag("--questions", filename, (bytes) =>
      readQuestions(bytes, { schema, encoding, filename }),
    ),
    system: systemFile
      ? await readFlag("--system-file", systemFile, async (bytes) =>
          (await readText(bytes, encoding)).trim(),
        )
      : system.trim() || undefined,
  };
}
