import querystring from "node:querystring";
import type { FileToPlace } from "@attache/excerpt";
import { placeFiles, renderBody, unreadableNotice, wrapBody } from "@attache/excerpt";
import {
  AttacheError,
  type ChatRequest,
  type Document,
  type Target,
  type Warning,
} from "@attache/protocol";
import { checkRequestSize } from "./check-request-size.ts";
import type { Conversation, FileReference, ImageReference } from "./conversation.ts";
import { convert } from "./convert.ts";
import { countableContent } from "./countable-content.ts";
import { type ImageInfo, inspectImage } from "./images/inspect-image.ts";
import { readRequest } from "./read/read-request.ts";
import { invalid, warn } from "./report.ts";
import type { WireRequest } from "./targets/registry.ts";
import { isBlank } from "./turns.ts";

/** Rough, and used only where no budget depends on it. */
const CHARACTERS_PER_TOKEN = 4;

export interface Sources<Name extends Target = Target> {
  /** Overrules the request's own, and narrows the type of the result. */
  target?: Name;
  /** Each file's Document, or why there is none, by the part's `param`, `file_url` or `filename`. */
  documents?: Readonly<Record<string, Document | AttacheError>>;
  /** The bytes of remote images, by URL, for the targets that take no URL. */
  images?: Readonly<Record<string, Uint8Array>>;
  /** An o200k counter. Required by `max_input_tokens` and `max_file_tokens`. */
  countTokens?: (text: string) => number;
}

export interface ProviderRequest<Name extends Target = Target> {
  target: Name;
  model: string;
  request: WireRequest<Name> & (Name extends "gemini" | "bedrock" ? unknown : { model: string });
  warnings: Warning[];
}

/**
 * Turns a chat request and its parsed files into the body that a provider takes. It downloads and
 * parses nothing, and passes image URLs on without judging their hosts.
 *
 * @example
 * const { request } = await toProviderRequest(body, {
 *   target: "anthropic",
 *   documents: { "report.pdf": document },
 * });
 * await anthropic.messages.create(request);
 */
export async function toProviderRequest<Name extends Target = Target>(
  body: ChatRequest & { model: string },
  sources: Sources<Name> = {},
): Promise<ProviderRequest<Name>> {
  const conversation = readRequest(sources.target ? { ...body, target: sources.target } : body);
  const images = new Map<string, ImageInfo & { base64: string }>();
  for (const reference of conversation.images) {
    if (reference.needsBytes) images.set(reference.param, loadImage(reference, sources));
  }
  const { files, inputTokens } = await fileTexts(conversation, images, sources);
  const { request, warnings } = convert(conversation, { files, images, inputTokens });
  const { target, model } = conversation;
  checkRequestSize(target, Buffer.byteLength(JSON.stringify(request)));
  return { target, model, request, warnings } as ProviderRequest<Name>;
}

function lookUp<Value>(
  record: Readonly<Record<string, Value>> = {},
  keys: (string | undefined)[],
): Value | undefined {
  const key = keys.find((candidate) => candidate !== undefined && Object.hasOwn(record, candidate));
  return key === undefined ? undefined : record[key];
}

function loadImage(
  { source, param }: ImageReference,
  sources: Sources,
): ImageInfo & { base64: string } {
  const bytes =
    source.kind === "inline"
      ? Buffer.from(source.base64, "base64")
      : lookUp(sources.images, [source.url]);
  if (!bytes)
    throw invalid(param, "the image must be inlined. Give its bytes in `images`, by URL.");
  try {
    return { ...inspectImage(bytes), base64: Buffer.from(bytes).toString("base64") };
  } catch (error) {
    throw error instanceof AttacheError ? error.at(param) : error;
  }
}

/** Without a filename, the end of the URL's path: never its query, which may hold a signature. */
function nameOf({ file }: FileReference): string {
  const path = URL.parse(file.file_url ?? "")?.pathname ?? "";
  return file.filename || querystring.unescape(path.slice(path.lastIndexOf("/") + 1)) || "file";
}

function documentOf(reference: FileReference, sources: Sources): Document | AttacheError {
  const { param, file } = reference;
  const document = lookUp(sources.documents, [param, file.file_url, nameOf(reference)]);
  if (!document)
    throw invalid(param, "the file is not in `documents`. Add it by its URL or filename.");
  if (
    document instanceof AttacheError ||
    document.sections.some(({ markdown }) => !isBlank(markdown))
  )
    return document;
  return new AttacheError(
    "no_text",
    'The file has no text. Remove it, or set on_error to "notice".',
  );
}

/** The files that have a Document. Each of the others gets a notice in `notices`, or throws. */
function readableFiles(
  conversation: Conversation,
  sources: Sources,
  notices: Map<string, string>,
): (FileToPlace & { name: string })[] {
  return conversation.files.flatMap((reference) => {
    const { param, file } = reference;
    const name = nameOf(reference);
    const document = documentOf(reference, sources);

    if (!(document instanceof AttacheError))
      return { param, name, document, pages: file.pages, sheets: file.sheets };
    if (conversation.options.on_error === "fail") throw document.at(param);
    notices.set(param, unreadableNotice(name, document.toJSON()));
    warn(conversation, "file_unreadable", param, document.message);
    return [];
  });
}

async function fileTexts(
  conversation: Conversation,
  images: ReadonlyMap<string, ImageInfo>,
  sources: Sources,
): Promise<{ files: Map<string, string>; inputTokens: number }> {
  const { max_input_tokens: total, max_file_tokens: perFile } = conversation.options;
  if ((total ?? perFile) !== undefined && !sources.countTokens) {
    throw invalid("options", "a token budget needs a counter. Pass `countTokens`.");
  }
  const count = sources.countTokens ?? ((text) => Math.ceil(text.length / CHARACTERS_PER_TOKEN));
  const files = new Map<string, string>();
  const readable = readableFiles(conversation, sources, files);
  const { texts, fixedTokens } = countableContent(conversation, images);
  const spent = [...texts, ...files.values()].reduce((sum, text) => sum + count(text), fixedTokens);
  const placements = await placeFiles(readable, { total, perFile, spent }, (batch) =>
    batch.map((text) => count(text)),
  );
  readable.forEach(({ param, name, document }, index) => {
    const { view = {}, warnings = [] } = placements[index] ?? {};
    files.set(param, wrapBody(name, renderBody(document, view)));
    conversation.warnings.push(
      ...document.warnings.map((warning) => ({ ...warning, param })),
      ...warnings,
    );
  });
  return { files, inputTokens: placements.reduce((sum, { tokens }) => sum + tokens, spent) };
}
