import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Upload } from "@attache/library/backend";
import { AttacheError } from "@attache/protocol/core";
import { checkFile } from "./local-file.ts";

type Fields = Record<string, unknown>;

/** A place in a request that names a local file. */
export interface LocalReference {
  /** As an attachment's report names the place. */
  param: string;
  /** As the user wrote it. */
  path: string;
  /** Why the file cannot be read. Its request then names an upload that is never sent. */
  error?: AttacheError;
}

// One letter is a Windows drive, and a name such as `Q1: sales.pdf` is no URL either.
const REMOTE_URL = /^(?:[a-z][a-z\d+.-]+:\/\/|data:)/i;
const BASE64 = /^[\w+/=\s-]*$/;

export function fieldsOf(value: unknown): Fields | undefined {
  return typeof value === "object" && value && !Array.isArray(value)
    ? (value as Fields)
    : undefined;
}

function pathOf(url: string): string | undefined {
  if (/^cid:/i.test(url)) return url.slice("cid:".length);
  if (!/^file:/i.test(url)) return REMOTE_URL.test(url) ? undefined : url;
  if (!url.startsWith("/", "file:".length)) return pathOf(`cid:${url.slice("file:".length)}`);
  try {
    return fileURLToPath(url);
  } catch {
    return url;
  }
}

/** Turns the local paths in requests into `cid:` uploads, one for each distinct file. */
export class LocalUploads {
  readonly uploads = new Map<string, Upload>();
  readonly #folder: string;
  readonly #known = new Map<string, { url: string; error?: AttacheError }>();

  /** Relative paths start from `folder`. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Rewrites the body in place. What is misshapen stays, for the pipeline to refuse. */
  claim(body: unknown): LocalReference[] {
    const messages = fieldsOf(body)?.messages;
    if (!Array.isArray(messages)) return [];
    return messages.flatMap((message, turn) => {
      const content = fieldsOf(message)?.content;
      if (!Array.isArray(content)) return [];
      return content.flatMap(
        (part, at) => this.#claimPart(fieldsOf(part), `messages[${turn}].content[${at}]`) ?? [],
      );
    });
  }

  /** The URL that stands for a file in requests. */
  add(path: string): { url: string; error?: AttacheError } {
    const known = this.#known.get(path);
    if (known) return known;
    const name = `file-${this.#known.size + 1}`;
    const entry: { url: string; error?: AttacheError } = { url: `cid:${name}` };
    try {
      this.uploads.set(name, { path: checkFile(resolve(this.#folder, path), path) });
    } catch (error) {
      if (!(error instanceof AttacheError)) throw error;
      entry.error = error;
    }
    this.#known.set(path, entry);
    return entry;
  }

  #claimPart(part: Fields | undefined, param: string): LocalReference | undefined {
    const isImage = part?.type === "image_url";
    if (!part || !(isImage || part.type === "file" || part.type === "input_file")) return undefined;
    const holder = part.type === "input_file" ? part : fieldsOf(part[String(part.type)]);
    const field = isImage ? "url" : "file_url";
    const given = holder?.[field];
    if (!holder || typeof given !== "string" || given === "") return undefined;
    const path = isImage && BASE64.test(given) ? undefined : pathOf(given);
    if (path === undefined) return undefined;
    const { url, error } = this.add(path);
    holder[field] = url;
    if (!isImage) holder.filename ??= basename(path);
    return { param, path, error };
  }
}
