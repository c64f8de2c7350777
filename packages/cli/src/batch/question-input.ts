import { availableParallelism } from "node:os";
import type { CacheMarks } from "@attache/answers";
import { readRequest } from "@attache/converter";
import type { Backend, Upload } from "@attache/library/backend";
import { type NamedUpload, readNamed } from "@attache/library/source-file";
import { AttacheError, type Opening, questionIdOf } from "@attache/protocol";
import pLimit from "p-limit";
import { checkTarget, optionsOf, type RequestFlags } from "../command/request-flags.ts";
import type { BatchEntry, BatchInput } from "./batch-input.ts";
import type { Folder } from "./read-folder.ts";

export interface QuestionFlags extends RequestFlags {
  model: string;
  cacheMarks?: CacheMarks;
  quotes?: boolean;
}

/** A ZIP's member is unpacked here, so that a damaged one fails alone. */
async function uploadOf({ path, upload }: NamedUpload): Promise<Upload | AttacheError> {
  try {
    const content = upload();
    return "load" in content ? await content.load() : content;
  } catch (error) {
    if (!(error instanceof AttacheError)) throw error;
    return error.message.startsWith(path)
      ? error
      : new AttacheError(error.code, `${path}: ${error.message}`);
  }
}

/** A ZIP may hold one name twice, and a batch may not. */
function uploadNamesOf(files: NamedUpload[]): string[] {
  const taken = new Set<string>();
  return files.map(({ path }, at) =>
    taken.size < taken.add(path).size ? path : `${at + 1}/${path}`,
  );
}

/** Every question about every file. */
export function questionInput(folder: Folder, flags: QuestionFlags): BatchInput {
  const { files, questions, system, passwords, notes } = folder;
  const { model, maxTokens: max_tokens, cacheMarks: cache_marks } = flags;
  const fields = {
    model,
    target: checkTarget(flags.target),
    max_tokens,
    options: optionsOf(flags),
  };
  const probe = readRequest({ ...fields, messages: [{ role: "user", content: "?" }] });
  const quotes = Boolean(flags.quotes) || questions.some(({ type, schema }) => type ?? schema);
  const param = `messages[${system || quotes ? 1 : 0}].content[0]`;
  const names = uploadNamesOf(files);
  const errors = new Map<NamedUpload, AttacheError>();

  /** Only a file that needs a password gets one, since its text then leaves the cache with the command. */
  async function findPasswords(backend: Backend): Promise<Record<string, Opening>> {
    const reading = { backend, options: probe.options, passwords };
    const found = await pLimit(Math.min(availableParallelism() * 2, 32)).map(
      files,
      async (file, at) => {
        const { password } = await readNamed(file, reading).catch(() => ({
          password: passwords[0],
        }));
        return password ? [[names[at], { password }]] : [];
      },
    );
    return Object.fromEntries(found.flat());
  }

  const submit: BatchInput["submit"] = async (backend, bar) => {
    const file_settings = passwords.length > 0 ? await findPasswords(backend) : undefined;
    const asking = { questions, system, export: { quotes, cache_marks } };
    const form = { ...fields, ...asking, file_settings };
    return backend.batches.ask(form, async function* () {
      for (const [at, file] of files.entries()) {
        bar.show("Reading", at + 1, files.length, "files");
        const upload = await uploadOf(file);
        if (upload instanceof AttacheError) errors.set(file, upload);
        // An empty file keeps the place of one that cannot be read, and fails.
        yield [names[at] as string, upload instanceof AttacheError ? new Uint8Array() : upload];
      }
    });
  };

  function* entries(): Generator<BatchEntry> {
    for (const [row, file] of files.entries()) {
      const references = [{ param, path: file.path, error: errors.get(file) }];
      for (const [at, { question }] of questions.entries())
        yield {
          customId: questionIdOf(row, at),
          question,
          references,
          passwordSource: "--password",
        };
    }
  }
  return {
    submit,
    entries,
    notes,
    asked: quotes ? { model: probe.model ?? model, questions } : undefined,
  };
}
