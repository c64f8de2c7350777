import type { Document } from "@attache/protocol";
import type { BlobStore } from "@attache/storage";
import { LRUCache } from "lru-cache";
import { type RecordKey, required } from "../records/records.ts";
import { StoredDocument } from "../records/stored-document.ts";
import { isDocumentSlot, slotBytes } from "./slot-bytes.ts";
import type { Slot } from "./template.ts";

const DOCUMENT_BYTES = 12_000_000;
const ESCAPED_BYTES = 24_000_000;
const KEPT_MS = 30_000;

/** A cache in which an entry larger than the whole is kept alone, rather than never. */
function recent<Value extends object>(
  maxSize: number,
  sizeOf: (value: Value) => number,
): LRUCache<string, Value> {
  return new LRUCache<string, Value>({
    maxSize,
    sizeCalculation: (value) => Math.min(sizeOf(value) + 1024, maxSize),
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
}

/** Stored Documents and images, read and escaped once for the many requests that share them. */
export class DocumentTexts {
  readonly #store: BlobStore;
  readonly #documents = recent<StoredDocument>(DOCUMENT_BYTES, ({ bytes }) => bytes.length);
  readonly #escaped = recent<Buffer>(ESCAPED_BYTES, (bytes) => bytes.length);

  constructor(store: BlobStore) {
    this.#store = store;
  }

  /** For a Document that has just been stored, so that later requests find it and its index. */
  remember(key: RecordKey<Document>, document: StoredDocument): void {
    this.#documents.set(key, document);
  }

  /** Nothing when the store no longer has it. */
  async stored(key: RecordKey<Document>): Promise<StoredDocument | undefined> {
    const known = this.#documents.get(key);
    if (known) return known;
    const document = await StoredDocument.read(this.#store, key);
    if (document) this.#documents.set(key, document);
    return document;
  }

  async document(key: RecordKey<Document>): Promise<Document | undefined> {
    return (await this.stored(key))?.open();
  }

  /** What fills any slot of the attachment at `key`. Pass its Document if it is at hand. */
  async slotBytes(key: RecordKey<Document>, slot: Slot, document?: Document): Promise<Buffer> {
    const name = `${key} ${JSON.stringify([slot.view, slot.range, slot.picture])}`;
    const known = this.#escaped.get(name);
    if (known) return known;
    const bytes = isDocumentSlot(slot)
      ? slotBytes(slot, document ?? required(await this.document(key)))
      : Buffer.from(required(await this.#store.get(key)).toString("base64"), "latin1");
    this.#escaped.set(name, bytes);
    return bytes;
  }
}
