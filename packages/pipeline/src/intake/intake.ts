import { createHash } from "node:crypto";
import { filenameOfUrl } from "@attache/fetcher";
import { nameHint } from "@attache/parser";
import { AttacheError, type Warning } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Attachment, Content, Secret } from "../records/attachment.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import type { Mention, Upload } from "./list-mentions.ts";
import { contentOf, measure, storeContent } from "./store-content.ts";

function contentOfMention({ source, filename = "" }: Mention): Content | undefined {
  if (source.kind === "inline") return contentOf(measure(source.bytes), filename);
  return source.kind === "upload" ? contentOf(source.measured, filename) : undefined;
}

/** Mentions with the same identity are one attachment. */
function identityOf(mention: Mention, content: Content | undefined): string {
  const { kind, source, filename, password, encoding, ocr, pictures = "note" } = mention;
  const origin =
    source.kind === "url"
      ? [source.url, nameHint(Buffer.alloc(0), filename ?? filenameOfUrl(source.url))]
      : (content ?? filename);
  return createHash("sha256")
    .update(JSON.stringify([kind, origin, password, encoding, ocr, mention.ocrLanguages, pictures]))
    .digest("base64");
}

/** Past this length, a file's chosen pages count as all of it. */
const LONGEST_PAGES = 1000;

function unionOfPages(known: string | undefined, more: string | undefined): string | undefined {
  if (known === more) return known;
  if (known === undefined || more === undefined) return undefined;
  const union = [...new Set(`${known},${more}`.split(","))].join(",");
  return union.length > LONGEST_PAGES ? undefined : union;
}

export function hostOf(url: string): string {
  return createHash("sha256").update(new URL(url).host).digest("hex").slice(0, 12);
}

export function secretOf({ source, password }: Mention): Secret {
  return { url: source.kind === "url" ? source.url : undefined, password };
}

/** Takes in an owner's uploads and mentions, and turns them into distinct, stored attachments. */
export class Intake {
  readonly uploads = new Map<string, Upload>();
  /** The attachments that a later mention has changed. */
  readonly amended = new Set<Attachment>();
  readonly #context: Context;
  readonly #keys: OwnerKeys;
  readonly #byIdentity = new Map<string, Attachment>();
  readonly #usedUploads = new Set<string>();
  readonly #attachmentIds = new Set<string>();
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

  /** Nothing for one that was refused. */
  async readUpload(name: string): Promise<Buffer | undefined> {
    const upload = this.uploads.get(name);
    return upload && "id" in upload
      ? this.#context.store.get(this.#keys.bytes(upload.id))
      : undefined;
  }

  async removeUpload(name: string): Promise<void> {
    const upload = this.uploads.get(name);
    this.uploads.delete(name);
    if (upload && "id" in upload) await this.#context.store.remove(this.#keys.bytes(upload.id));
  }

  /** The attachment that serves a mention. A new one must then be given to `store`. */
  identify(mention: Mention): { attachment: Attachment; isNew: boolean } {
    if (mention.source.kind === "upload") this.#usedUploads.add(mention.source.id);
    const content = contentOfMention(mention);
    const identity = identityOf(mention, content);
    const known = this.#byIdentity.get(identity);
    if (known) {
      const pages = unionOfPages(known.pages, mention.pages);
      const cache = known.cache && mention.cache;
      if (pages !== known.pages || cache !== known.cache) {
        this.amended.add(Object.assign(known, { pages, cache }));
      }
      return { attachment: known, isNew: false };
    }
    const { kind, source, filename, password, encoding, ocr, pictures, pages, cache } = mention;
    const isUrl = source.kind === "url";
    // An upload's first attachment takes over its id, and so its bytes where they lie.
    const id =
      source.kind === "upload" && !this.#attachmentIds.has(source.id) ? source.id : this.#newId();
    const attachment: Attachment = {
      id,
      kind,
      origin: isUrl ? "url" : "bytes",
      content,
      filename: isUrl ? filename : undefined,
      host: isUrl ? hostOf(source.url) : undefined,
      encoding,
      ocr,
      ocrLanguages: mention.ocrLanguages,
      pictures,
      pages,
      cache,
      hasSecret: isUrl || password !== undefined,
      outcome: source.kind === "refused" ? { error: source.error.toJSON() } : undefined,
    };
    this.#attachmentIds.add(id);
    this.#byIdentity.set(identity, attachment);
    return { attachment, isNew: true };
  }

  /** Puts the attachment's bytes where a worker looks for them. */
  async store({ id }: Attachment, { source }: Mention): Promise<void> {
    const { store } = this.#context;
    const keys = this.#keys;
    if (source.kind === "inline") await store.put(keys.bytes(id), source.bytes);
    if (source.kind === "upload" && source.id !== id) {
      await store.copy(keys.bytes(source.id), keys.bytes(id));
    }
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
      if ("id" in upload && !this.#attachmentIds.has(upload.id)) {
        await this.#context.store.remove(this.#keys.bytes(upload.id));
      }
    });
  }

  #newId(): string {
    return `a${this.#ids++}`;
  }
}
