import { cleanText } from "./clean-text.ts";
import { asDictionary, treeEntries } from "./file/objects.ts";
import { openFile, type PdfSource } from "./file/open-file.ts";

export interface EmbeddedFile {
  name: string;
  /** Throws a `RangeError` if it is larger than `mostBytes`, and another error if it is damaged. */
  read(mostBytes?: number): Buffer;
}

/** The files attached to a PDF or to its pages, each once. None if only pdf.js can open it. */
export async function embeddedFiles(source: PdfSource): Promise<EmbeddedFile[]> {
  const file = await openFile(source);
  if (!file) return [];
  const named = treeEntries(file.catalog.dictionary("Names")?.dictionary("EmbeddedFiles"), "Names");
  const pinned = file.pages
    .flatMap((page) => page?.dictionaries("Annots") ?? [])
    .map((annotation) => annotation.get("FS"));
  const files = new Map<EmbeddedFile["read"], EmbeddedFile>();
  for (const entry of [...named.values(), ...pinned].map(asDictionary)) {
    const streams = entry?.dictionary("EF");
    const read = (streams?.dictionary("UF") ?? streams?.dictionary("F"))?.read;
    const name = cleanText((entry?.string("UF") ?? entry?.string("F"))?.text) || "attachment";
    if (read && !files.has(read)) files.set(read, { name, read });
  }
  return [...files.values()];
}
