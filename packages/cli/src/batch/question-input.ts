import { basename } from "node:path";
import { readRequest, supportsCacheMarks } from "@attache/converter";
import { LocalUploads } from "../command/local-uploads.ts";
import type { BatchEntry, BatchInput } from "./batch-input.ts";
import { findFiles, realPathOf } from "./find-files.ts";
import { type PromptFlags, readPrompts } from "./read-prompts.ts";

export interface QuestionFlags extends PromptFlags {
  files: string[];
}

/** Eleven letters and digits, as `f00012q0003`: the strictest provider's form, and never a number. */
function customIdOf(file: number, question: number): string {
  return `f${String(file + 1).padStart(5, "0")}q${String(question + 1).padStart(4, "0")}`;
}

/** Every question about every file. `overlay` adds the model and the other flags to a request. */
export async function questionInput(
  flags: QuestionFlags,
  overlay: (body: unknown) => unknown,
  isOutput: (realPath: string) => boolean,
): Promise<BatchInput> {
  const { questions, system: systemText } = await readPrompts(flags);
  const system = systemText ? [{ role: "system", content: systemText }] : [];
  const prompts = [flags.questions, flags.systemFile ?? []].flat().map(realPathOf);
  const { paths, passedOver } = await findFiles(
    flags.files,
    (path) => prompts.includes(path) || isOutput(path),
  );
  const { target, model } = readRequest(overlay({ messages: [{ role: "user", content: "?" }] }));
  // Writing to a prompt cache costs extra, which a lone question would never earn back.
  const isMarked = questions.length > 1 && supportsCacheMarks(target, model);
  const mark = isMarked ? { cache_control: { type: "ephemeral" } } : {};
  const param = `messages[${system.length}].content[0]`;
  const local = new LocalUploads(".");

  function* entries(): Generator<BatchEntry> {
    for (const [fileIndex, path] of paths.entries()) {
      const { url, error } = local.add(path);
      const references = [{ param, path, error }];
      const document = { type: "file", file: { file_url: url, filename: basename(path) }, ...mark };
      for (const [questionIndex, question] of questions.entries()) {
        const content = [document, { type: "text", text: question }];
        const body = overlay({ messages: [...system, { role: "user", content }] });
        const line = { custom_id: customIdOf(fileIndex, questionIndex), body };
        yield { line, question, references };
      }
    }
  }
  const notes = passedOver.map((path) => `${path}: passed over as a hidden or system file`);
  return { entries, requests: paths.length * questions.length, uploads: local.uploads, notes };
}
