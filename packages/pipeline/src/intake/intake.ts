import { createHash } from "node:crypto";
import { filenameOfUrl } from "@attache/fetcher";
import { nameHint } from "@attache/parser";
import { AttacheError, type Warning } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Attachment, Content, Plan } from "../records/attachment.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Need, Upload } from "./list-needs.ts";
import { contentOf, measure, storeContent } from "./store-content.ts";

function contentOfNeed({ source, filename = "" }: Need): Content | undefined {
  if (source.kind === "inline") return contentOf(measure(source.bytes), filename);
  return source.kind === "upload" ? contentOf(source.measured, filename) : undefined;
}

/** Needs with the same identity are one attachment. */
function identityOf(need: Need, content: Content | undefined): string {
  const { kind, source, filename, password, encoding, ocr, pictures = "note" } = need;
  const origin =
    source.kind === "url"
      ? [source.url, nameHint(Buffer.alloc(0), filename ?? filenameOfUrl(source.url))]
      : (content ?? filename);
  return createHash("sha256")
    .update(JSON.stringify([kind, origin, password, encoding, ocr, pictures]))
    .digest("base64");
}

/** Takes in an owner's uploads and needs, and turns them into distinct, stored attachments. */
export class Intake {
  readonly uploads = new Map<string, Upload>();
  readonly plan: Plan = {};
  readonly #context: Context;
  readonly #keys: OwnerKeys;
  readonly #byIdentity = new Map<string, Attachment>();
  readonly #usedUploads = new Set<string>();
  #ids = 0;

  constructor(context: Context, keys: OwnerKeys) {
    this.#context = context;
    this.#keys = keys;
  }

  async addUpload(name: string, stream: AsyncIterable<Buffer>): Promise<void> {
    const id = this.#newId();
    const measured = await storeContent(this.#context, this.#keys.bytes(id), stream);
    const earlier = this.uploads.get(name);
    if (!earlier) {
      this.uploads.set(name, { id, measured });
    } else if ("measured" in earlier && earlier.measured.sha256 === measured.sha256) {
      await this.#context.store.remove(this.#keys.bytes(id));
    } else {
      throw new AttacheError(
        "invalid_request",
        `Two different uploads are named ${JSON.stringify(name)}. Give each file its own name.`,
      );
    }
  }

  /** The attachment that serves a need. A new one must then be given to `store`. */
  identify(need: Need): { attachment: Attachment; isNew: boolean } {
    if (need.source.kind === "upload") this.#usedUploads.add(need.source.id);
    const content = contentOfNeed(need);
    const identity = identityOf(need, content);
    const known = this.#byIdentity.get(identity);
    if (known) {
      known.cache &&= need.cache;
      return { attachment: known, isNew: false };
    }
    const { kind, source, filename, password, encoding, ocr, pictures, cache } = need;
    const isUrl = source.kind === "url";
    // An upload's first attachment takes over its id, and so its bytes where they lie.
    const id = source.kind === "upload" && !this.plan[source.id] ? source.id : this.#newId();
    const attachment: Attachment = {
      id,
      kind,
      origin: isUrl ? "url" : "bytes",
      content,
      filename: isUrl ? filename : undefined,
      encoding,
      ocr,
      pictures,
      cache,
      hasSecret: isUrl || password !== undefined,
      chunks: [],
    };
    this.plan[id] = attachment;
    this.#byIdentity.set(identity, attachment);
    return { attachment, isNew: true };
  }

  /** Writes what a worker needs to work on the attachment. */
  async store({ id, hasSecret }: Attachment, { source, password }: Need): Promise<void> {
    const { store, records } = this.#context;
    const keys = this.#keys;
    if (source.kind === "refused") {
      return records.write(keys.outcome(id), { error: source.error.toJSON() });
    }
    if (source.kind === "inline") await store.put(keys.bytes(id), source.bytes);
    if (source.kind === "upload" && source.id !== id) {
      await store.copy(keys.bytes(source.id), keys.bytes(id));
    }
    const url = source.kind === "url" ? source.url : undefined;
    if (hasSecret) await records.write(keys.secret(id), { url, password });
  }

  /** Reports the uploads that no valid request names. */
  unusedUploadWarnings(): Warning[] {
    if (this.uploads.size === 0) return [];
    const unused = [...this.uploads]
      .filter(([, upload]) => "id" in upload && !this.#usedUploads.has(upload.id))
      .map(([name]) => name);
    if (unused.length === 0) return [];
    const message = `No request uses ${unused.length} of the uploaded files, such as ${JSON.stringify(unused[0])}. Name a file as file_url: "cid:NAME".`;
    return [{ code: "upload_unused", message }];
  }

  /** Removes the uploads that are no attachment's bytes: unused ones, and copies of another. */
  async removeSpareUploads(): Promise<void> {
    await mapStored(this.uploads.values(), async (upload) => {
      if ("id" in upload && !this.plan[upload.id]) {
        await this.#context.store.remove(this.#keys.bytes(upload.id));
      }
    });
  }

  #newId(): string {
    return `a${this.#ids++}`;
  }
}
