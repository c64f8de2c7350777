import { join } from "node:path";
import { createAnswerCheck, type JsonSchema, splitQuestions } from "@attache/answers";
import { createParserPool, type ParserPool } from "@attache/parser";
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
  questions: string[];
  system?: string;
  schema?: JsonSchema;
}

const limits = DEFAULT_LIMITS;
const REMEDY = "Save it as plain text in UTF-8, or name its --encoding.";

/** The text of the file given to `flag`, in whatever encoding it was saved, with `\n` line ends. */
async function readText(
  pool: ParserPool,
  flag: string,
  path: string,
  encoding: string | undefined,
): Promise<string> {
  const refuse = (fault: string) => new UsageError(`${flag}: ${path} ${fault}`);
  const bytes = await readInput(path, limits.fileBytes).catch((cause) => {
    throw new UsageError(`${flag}: ${cause.message}`, { cause });
  });
  // Under this name, text that looks like a table or a web page stays as it is.
  const options = {
    filename: "prompt.md",
    encoding,
    ocr: "off" as const,
    ocrLanguages: [],
    limits,
  };
  const document = await pool.parse({ bytes }, options).catch((error) => {
    if (!(error instanceof AttacheError) || error.status >= 500) throw error;
    throw refuse(error.code === "no_text" ? "holds no text." : `cannot be read. ${error.message}`);
  });
  if (document.format !== "text") throw refuse(`is in the format ${document.format}. ${REMEDY}`);
  const text = document.sections[0]?.markdown ?? "";
  if (text.includes("\uFFFD")) throw refuse(`has bytes that stand for no character. ${REMEDY}`);
  return text.replace(/\r\n?|[\x85\u2028\u2029]/g, "\n").trim();
}

function schemaOf(text: string, path: string): JsonSchema {
  try {
    const schema = JSON.parse(text);
    createAnswerCheck(schema ?? {});
    return schema;
  } catch (cause) {
    const fault = cause instanceof AttacheError ? "" : "It is not JSON. ";
    throw new UsageError(`--schema: ${path}: ${fault}${(cause as Error).message}`, { cause });
  }
}

/** The questions, one for each line that is not blank, the system prompt and the schema. */
export async function readPrompts(flags: PromptFlags): Promise<Prompts> {
  const { questions, system = "", systemFile, schema, encoding } = flags;
  const childScript = join(import.meta.dirname, "parser-child.js");
  const pool = createParserPool({ childScript, size: 1, limits });
  try {
    return {
      questions: splitQuestions(await readText(pool, "--questions", questions, encoding)),
      system: systemFile
        ? await readText(pool, "--system-file", systemFile, encoding)
        : system.trim() || undefined,
      schema: schema
        ? schemaOf(await readText(pool, "--schema", schema, encoding), schema)
        : undefined,
    };
  } finally {
    await pool.close();
  }
}
