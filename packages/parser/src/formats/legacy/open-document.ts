import { AttacheError } from "@attache/protocol/core";
import { type Document, formatFromExtension, toDocument } from "@firecrawl/anydoc";

/** What anydoc reads of a DOC or PPT file; undefined if that is encrypted. */
export async function openDocument(bytes: Buffer, format: string): Promise<Document | undefined> {
  try {
    return await toDocument(bytes, formatFromExtension(format));
  } catch (cause) {
    const { code } = cause as { code?: string };
    if (code === "encrypted") return undefined;
    if (code !== "resourceLimit") throw cause;
    const name = format.toUpperCase();
    throw new AttacheError(
      "too_large",
      `The file is larger or more deeply nested than the ${name} reader allows, which no setting changes. Save it as ${name}X.`,
      { cause },
    );
  }
}
