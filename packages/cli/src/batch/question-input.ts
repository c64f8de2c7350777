import { availableParallelism } from "node:os";
import { type CacheMarks, cacheMarkOf, nameOf, questionRequest } from "@attache/answers";
import { marksOnlyFields, readRequest } from "@attache/converter";
import type { Backend, Upload } from "@attache/library/backend";
import { type NamedUpload, readNamed } from "@attache/library/source-file";
import { AttacheError, questionIdOf } from "@attache/protocol";
import pLimit from "p-limit";
import type { BatchEntry, BatchInput } from "./batch-input.ts";
import type { Folder } from "./read-folder.ts";

export interface QuestionSettings {
  /** Adds the model and the other flags to a request. */
  overlay(body: unknown): unknown;
  cacheMarks?: CacheMarks;
  quotes?: boolean;
}

const PROBE = { messages: [{ role: "user", content: "?" }] };

/** A ZIP's member is unpacked here once, so that a damaged one fails alone. */
async function uploadOf({ path, upload }: NamedUpload): Promise<Upload | AttacheError> {
  try {
    const content = upload();
    if ("load" in content) await content.load();
    return content;
  } catch (error) {
    if (!(error instanceof AttacheError)) throw error;
    return error.message.startsWith(path)
      ? error
      : new AttacheError(error.code, `${path}: ${error.message}`);
  }
}

/** Every question about every file. */
export function questionInput(folder: Folder, settings: QuestionSettings): BatchInput {
  const { files, questions, system, passwords, notes } = folder;
  const { overlay, cacheMarks = "auto", quotes } = settings;
  const probe = readRequest(overlay(PROBE));
  // Bedrock's batches take no structured output.
  const { target } = probe;
  const isChecked = quotes || questions.some(({ type, schema }) => type ?? schema);
  const reply = isChecked ? { target, isEnforced: target !== "bedrock" } : undefined;
  const prompt = { system, reply, mark: cacheMarkOf(cacheMarks, questions.length, probe) };
  const param = `messages[${system || reply ? 1 : 0}].content[0]`;
  const uploads = new Map<string, Upload>();
  const errors = new Map<string, AttacheError>();
  const openers = new Map<NamedUpload, string | undefined>();

  /** A request takes one password, so each file's is found first. The parse cache keeps the work. */
  async function findPasswords(backend: Backend): Promise<void> {
    if (passwords.length === 0) return;
    const reading = { backend, options: probe.options, passwords };
    await pLimit(Math.min(availableParallelism() * 2, 32)).map(files, async (file) => {
      const read = await readNamed(file, reading).catch(() => undefined);
      if (read) openers.set(file, read.password);
    });
  }

  async function* entries(): AsyncGenerator<BatchEntry> {
    for (const [fileIndex, file] of files.entries()) {
      const name = `file-${fileIndex + 1}`;
      if (!uploads.has(name) && !errors.has(name)) {
        const upload = await uploadOf(file);
        if (upload instanceof AttacheError) errors.set(name, upload);
        else uploads.set(name, upload);
      }
      const references = [{ param, path: file.path, error: errors.get(name) }];
      const password = openers.has(file) ? openers.get(file) : passwords[0];
      const document = {
        file_url: `cid:${name}`,
        filename: nameOf(file.path),
        ...(password && { password }),
      };
      for (const [questionIndex, question] of questions.entries()) {
        const body = overlay({
          ...marksOnlyFields(probe),
          ...questionRequest(prompt, [document], [question]),
        });
        yield {
          line: { custom_id: questionIdOf(fileIndex, questionIndex), body },
          question: question.question,
          references,
        };
      }
    }
  }
  return {
    entries,
    requests: files.length * questions.length,
    uploads,
    notes,
    before: findPasswords,
  };
}
