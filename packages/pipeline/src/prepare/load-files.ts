import { type Conversation, checkSelection, type FileReference } from "@attache/converter";
import { type AttacheError, type Document, tooLarge } from "@attache/protocol";
import { uploadNameOf } from "../records/attachment.ts";
import { required } from "../records/records.ts";
import type { PrepareContext } from "./prepare-context.ts";
import { failureAt, type ResolvedAttachment } from "./resolved-attachment.ts";

// Budgets and selectors can bring long files under the size limit, but all are in memory first.
const LOADED_TEXT_FACTOR = 4;

interface NamedFile {
  param: string;
  name: string;
  attachment: ResolvedAttachment;
}
export type ReadableFile = NamedFile & { document: Document; pages?: string; sheets?: string[] };
export type UnreadableFile = NamedFile & { error: AttacheError };

function charactersOf({ sections, pictures = {} }: Document): number {
  const text = sections.reduce((sum, section) => sum + section.markdown.length, 0);
  return Object.values(pictures).reduce((sum, { base64 }) => sum + base64.length, text);
}

export async function loadFile(
  { texts }: PrepareContext,
  { param, file }: Pick<FileReference, "param" | "file">,
  attachment: ResolvedAttachment,
): Promise<ReadableFile | UnreadableFile> {
  const name = file.filename ?? attachment.outcome.filename ?? uploadNameOf(file.file_url) ?? "";
  const error = failureAt(param, name, attachment.outcome);
  if (error) return { param, name, attachment, error };
  const document = attachment.document ?? required(await texts.document(attachment.key));
  const { pages, sheets } = file;
  checkSelection(document, { pages, sheets }, param);
  return { param, name, attachment, document, pages, sheets };
}

/** A request's files in order. The first unreadable one fails it, unless it asks for notices. */
export async function loadFiles(
  context: PrepareContext,
  { files, options }: Conversation,
  attachments: ResolvedAttachment[],
): Promise<(ReadableFile | UnreadableFile)[]> {
  const { limits } = context.settings;
  const loaded: (ReadableFile | UnreadableFile)[] = [];
  let characters = 0;
  for (const [index, reference] of files.entries()) {
    const file = await loadFile(context, reference, required(attachments[index]));
    if ("error" in file && options.on_error === "fail") throw file.error;
    if ("document" in file) characters += charactersOf(file.document);
    if (characters > Math.max(limits.preparedBytes * LOADED_TEXT_FACTOR, limits.textCharacters)) {
      throw tooLarge("The text of the request's files", "preparedBytes", limits);
    }
    loaded.push(file);
  }
  return loaded;
}
