import { unescape as decodePercents } from "node:querystring";
import type { Conversation, FileReference, ImageReference } from "@attache/converter";
import { AttacheError, formatPath, type ResolvedOptions, tooLarge } from "@attache/protocol";
import type { Context } from "../context.ts";
import { uploadNameOf } from "../records/attachment.ts";
import { decodeInline } from "./decode-inline.ts";
import { FileTooLarge, type Measured } from "./store-content.ts";

/** A file of a multipart body: stored under an attachment id, or refused for its size. */
export type Upload = { id: string; measured: Measured } | { error: AttacheError };
export type Uploads = ReadonlyMap<string, Upload>;

export type Source =
  | { kind: "url"; url: string }
  | { kind: "inline"; bytes: Buffer }
  | { kind: "upload"; id: string; measured: Measured }
  | { kind: "refused"; error: AttacheError };

/** One place of a request that needs a file's text or an image's bytes. */
export interface Mention {
  kind: "file" | "image";
  source: Source;
  filename?: string;
  password?: string;
  encoding?: string;
  ocr: ResolvedOptions["ocr"];
  ocrLanguages?: string;
  pictures?: ResolvedOptions["pictures"];
  pages?: string;
  cache: boolean;
}

export function checkUrl(
  { urlPolicy }: Context,
  url: string,
  param: string,
  isFile = false,
): string {
  try {
    return (isFile ? urlPolicy.checkFile(url) : urlPolicy.check(url)).href;
  } catch (error) {
    throw error instanceof AttacheError ? error.at(param) : error;
  }
}

function asFormsSend(filename: string): string {
  return filename.replace(/["\r\n]/g, encodeURIComponent);
}

function sourceOfUrl(
  context: Context,
  uploads: Uploads,
  url: string,
  param: string,
  isFile = false,
): Source {
  const name = uploadNameOf(url);
  if (name === undefined) return { kind: "url", url: checkUrl(context, url, param, isFile) };
  const upload =
    uploads.get(name) ?? uploads.get(decodePercents(name)) ?? uploads.get(asFormsSend(name));
  if (!upload) {
    throw new AttacheError(
      "invalid_request",
      `No uploaded file is named ${JSON.stringify(name.slice(0, 200))}. Send a multipart body with a file of that name.`,
      { param },
    );
  }
  return "error" in upload ? { kind: "refused", ...upload } : { kind: "upload", ...upload };
}

function sourceOfData({ settings: { limits } }: Context, data: string, param: string): Source {
  const bytes = decodeInline(data, param);
  if (bytes.length <= limits.fileBytes) return { kind: "inline", bytes };
  return { kind: "refused", error: new FileTooLarge(limits) };
}

export function mentionOfFile(
  context: Context,
  uploads: Uploads,
  { path, file }: Pick<FileReference, "path" | "file">,
  { ocr, ocr_languages, pictures, cache }: ResolvedOptions,
): Mention {
  const source =
    file.file_url === undefined
      ? sourceOfData(context, file.file_data ?? "", formatPath([...path, "file_data"]))
      : sourceOfUrl(context, uploads, file.file_url, formatPath([...path, "file_url"]), true);
  const filename = file.filename ?? uploadNameOf(file.file_url);
  const password = file.password || undefined;
  return {
    kind: "file",
    source,
    filename,
    password,
    encoding: file.encoding,
    ocr,
    ocrLanguages: ocr_languages,
    pictures,
    pages: file.pages,
    cache,
  };
}

function mentionsOfImage(context: Context, uploads: Uploads, image: ImageReference): Mention[] {
  const param = formatPath([...image.path, "url"]);
  const source =
    image.source.kind === "url"
      ? sourceOfUrl(context, uploads, image.source.url, param)
      : sourceOfData(context, image.source.base64, param);
  return image.needsBytes ? [{ kind: "image", source, ocr: "off", cache: false }] : [];
}

/** Checks every URL and decodes inline data. Files come first, then the images that need bytes. */
export function listMentions(
  context: Context,
  uploads: Uploads,
  conversation: Conversation,
): Mention[] {
  const { files, images, options } = conversation;
  const { limits } = context.settings;
  const imageMentions = images.flatMap((image) => mentionsOfImage(context, uploads, image));
  const downloads = imageMentions.filter(({ source }) => source.kind === "url");
  if (files.length + downloads.length > limits.filesPerRequest) {
    throw tooLarge("The number of files in the request", "filesPerRequest", limits).at("messages");
  }
  return [...files.map((file) => mentionOfFile(context, uploads, file, options)), ...imageMentions];
}
