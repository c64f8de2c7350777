import querystring from "node:querystring";
import {
  type FileToPlace,
  type Placement,
  renderBody,
  type TokenCounter,
  unreadableNotice,
} from "@attache/excerpt";
import {
  AttacheError,
  type ChatRequest,
  type Document,
  type Target,
  type Warning,
} from "@attache/protocol";
import { checkRequestSize } from "./check-request-size.ts";
import type { Conversation, FileReference, ImageReference } from "./conversation.ts";
import { type Content, type Converted, convert } from "./convert.ts";
import { type FittedRequest, fitRequest } from "./files/fit-request.ts";
import { distinctWarnings } from "./files/insert-pictures.ts";
import { type ShownPicture, showFile } from "./files/show-file.ts";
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
  /** Always there, unless you ask for `overflow: "split"`: then look for `parts` first. */
  request: WireRequest<Name> & (Name extends "gemini" | "bedrock" ? unknown : { model: string });
  parts?: Pick<ProviderRequest<Name>, "request">[];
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
  const notices = new Map<string, string>();
  const count = counterOf(conversation, sources);
  const files = readableFiles(conversation, sources, notices);
  const fitted = await fitRequest(
    conversation,
    { files, notices: [...notices.values()], images },
    { count },
  );
  const parts = fitted.map((part) =>
    convertPart(conversation, files, { files: notices, images }, part),
  );
  const { target, model } = conversation;
  const warnings = parts.flatMap((part) => part.warnings);
  const result =
    parts.length === 1
      ? { request: parts[0]?.request, warnings }
      : { parts: parts.map(({ request }) => ({ request })), warnings: distinctWarnings(warnings) };
  return { target, model, ...result } as ProviderRequest<Name>;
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

function counterOf({ options }: Conversation, { countTokens }: Sources): TokenCounter {
  if ((options.max_input_tokens ?? options.max_file_tokens) !== undefined && !countTokens) {
    throw invalid("options", "a token budget needs a counter. Pass `countTokens`.");
  }
  const count = countTokens ?? ((text) => Math.ceil(text.length / CHARACTERS_PER_TOKEN));
  return (texts) => texts.map((text) => count(text));
}

/** `shared` has the notices and the images, which are the same in every part. */
function convertPart(
  conversation: Conversation,
  readable: (FileToPlace & { name: string })[],
  shared: Content,
  { placements, inputTokens }: FittedRequest,
): Converted {
  const files = new Map(shared.files);
  const pictures = new Map<string, ShownPicture[]>();
  const warnings = [...conversation.warnings];
  for (const [index, file] of readable.entries()) {
    const { param, document } = file;
    const placement = placements[index] as Placement;
    const body = renderBody(document, placement.view);
    const shown = showFile(file, placement, {
      text: (range) => (range ? body.slice(...range) : body),
      base64: (key) => document.pictures?.[key]?.base64 ?? "",
    });
    files.set(param, shown.text);
    pictures.set(param, shown.pictures);
    warnings.push(
      ...document.warnings.map((warning) => ({ ...warning, param })),
      ...placement.warnings,
    );
  }
  const converted = convert(
    { ...conversation, warnings },
    { ...shared, files, pictures, inputTokens },
  );
  checkRequestSize(conversation.target, Buffer.byteLength(JSON.stringify(converted.request)));
  return converted;
}
