import type { PackedDocument } from "@attache/parser";
import type { Document } from "@attache/protocol";
import type { BlobStore } from "@attache/storage";
import { decodeRecord, type RecordKey, sealJson } from "./records.ts";

/** A Document as the bytes of its record. They are stored as they are, and decoded only for its text. */
export class StoredDocument {
  readonly bytes: Buffer;
  /** The estimate of its whole text. */
  readonly tokens: number;
  #document: Document | undefined;

  private constructor(bytes: Buffer, tokens: number, document?: Document) {
    this.bytes = bytes;
    this.tokens = tokens;
    this.#document = document;
  }

  static of({ json, tokens }: PackedDocument): StoredDocument {
    return new StoredDocument(sealJson(json), tokens);
  }

  /** Decodes at once, so that a damaged record is never passed on. */
  static async read(store: BlobStore, key: RecordKey<Document>) {
    const bytes = await store.get(key);
    if (!bytes) return undefined;
    const document = decodeRecord<Document>(bytes);
    const tokens = document.sections.reduce((sum, section) => sum + section.tokens, 0);
    return new StoredDocument(bytes, tokens, document);
  }

  open(): Document {
    this.#document ??= decodeRecord<Document>(this.bytes);
    return this.#document;
  }
}
