import { join } from "node:path";
import { createParserPool, type ParserPool } from "@attache/parser";
import { AttacheError, DEFAULT_LIMITS } from "@attache/protocol/core";
import { UsageError } from "@attache/runtime/usage-error";
import { readInput } from "../command/local-file.ts";

export interface PromptFlags {
  questions: string;
  system?: string;
  systemFile?: string;
  encoding?: string;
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

/** The questions, one for each line that is not blank, and the system prompt. */
export async function readPrompts(
  flags: PromptFlags,
): Promise<{ questions: string[]; system: string }> {
  const { questions, system = "", systemFile, encoding } = flags;
  const childScript = join(import.meta.dirname, "parser-child.js");
  const pool = createParserPool({ childScript, size: 1, limits });
  try {
    const lines = (await readText(pool, "--questions", questions, encoding)).split("\n");
    return {
      questions: lines.flatMap((line) => line.trim() || []),
      system: systemFile
        ? await readText(pool, "--system-file", systemFile, encoding)
        : system.trim(),
    };
  } finally {
    await pool.close();
  }
}
