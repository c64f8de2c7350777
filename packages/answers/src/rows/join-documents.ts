import type { Document } from "@attache/protocol";

/** What lies in a file, seen from its row: its `file` starts with that file's name. */
export function within<Part extends { file?: string }>(name: string | undefined, part: Part): Part {
  return name ? { ...part, file: part.file ? `${name}/${part.file}` : name } : part;
}

/** A row's files as one Document, like a ZIP's members. A file that is the row stays as it is. */
export function joinDocuments(files: { name?: string; document: Document }[]): Document {
  if (files[0] && files.length === 1 && !files[0].name) return files[0].document;
  const pictures = files.flatMap(({ document }) => Object.entries(document.pictures ?? {}));
  return {
    format: "zip",
    sections: files.flatMap(({ name, document }) =>
      document.sections.map((section) => within(name, section)),
    ),
    warnings: files.flatMap(({ document }) => document.warnings),
    ocr: files.flatMap(
      ({ name, document }) => document.ocr?.map((page) => within(name, page)) ?? [],
    ),
    ...(pictures.length > 0 && { pictures: Object.fromEntries(pictures) }),
  };
}
