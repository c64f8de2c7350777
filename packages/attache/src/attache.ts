import type {
  ChatRequest,
  FileObject,
  Options,
  ParsedFile,
  PreparedRequest,
} from "@attache/protocol";
import { AttacheError } from "@attache/protocol/core";
import type { AskOptions, AskResult } from "./ask-options.ts";
import type { Upload } from "./backend.ts";
import { SharedBackend } from "./shared-backend.ts";

export interface AttacheOptions {
  /** Settings by their variables' names. They overrule the environment. */
  settings?: Record<`ATTACHE_${string}`, string | number>;
}

export interface PrepareOptions {
  /** Files by the name that `cid:NAME` gives them. */
  uploads?: Readonly<Record<string, Blob | Uint8Array>>;
  /** Aborting stops the call's downloads and parsers, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface ParseOptions extends Omit<FileObject, "file_url" | "file_data"> {
  options?: Options;
  signal?: AbortSignal;
}

type FileInput = Blob | Uint8Array | FileObject;

const UNNAMED = "upload";

function isContent(value: unknown): value is Blob | Uint8Array {
  return value instanceof Blob || value instanceof Uint8Array;
}

function checkUploads(uploads: Readonly<Record<string, unknown>>): Map<string, Upload> {
  return new Map(
    Object.entries(uploads).map(([name, content]) => {
      if (isContent(content)) return [name, content];
      const message = `The upload ${JSON.stringify(name)} must be a Blob or a Uint8Array.`;
      throw new AttacheError("invalid_request", message, { param: "uploads" });
    }),
  );
}

/** The request as a server would get it: a copy, without `undefined` and with dates as text. */
function asJson(request: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(request));
  } catch (cause) {
    const message = "The request must be an object that JSON can hold.";
    throw new AttacheError("invalid_request", message, { cause });
  }
}

/** Attache in this process. It starts on first use, and never keeps the program from exiting. */
export class Attache {
  readonly #backend: SharedBackend;
  readonly #environment: () => Record<string, string | undefined>;

  constructor({ settings = {} }: AttacheOptions = {}) {
    const own = Object.entries(settings).map(([name, value]) => [name, value?.toString()]);
    this.#environment = () => ({ ...process.env, ...Object.fromEntries(own) });
    this.#backend = new SharedBackend(this.#environment);
  }

  /** The request that the target accepts, with each file replaced by its text. */
  async prepare(request: ChatRequest, options: PrepareOptions = {}): Promise<PreparedRequest> {
    const { uploads = {}, signal } = options;
    signal?.throwIfAborted();
    const body = asJson(request);
    const input = { uploads: checkUploads(uploads), signal };
    return this.#backend.use((backend) => backend.prepare(body, input));
  }

  /** One file's text and report. */
  async parse(
    file: FileInput,
    { options = {}, signal, ...fields }: ParseOptions = {},
  ): Promise<ParsedFile> {
    signal?.throwIfAborted();
    if (typeof file !== "object") {
      const message = "Give the file's bytes, a Blob or { file_url }. The library reads no paths.";
      throw new AttacheError("invalid_request", message, { param: "file" });
    }
    const uploads = new Map(isContent(file) ? [[UNNAMED, file]] : []);
    const source = isContent(file)
      ? { file_url: `cid:${UNNAMED}`, filename: (file as Partial<File>).name }
      : file;
    return this.#backend.use((backend) =>
      backend.parse({ ...source, ...fields }, options, { uploads, signal }),
    );
  }

  /** Asks a model every question about every file, and checks each answer's quote. */
  async ask(options: AskOptions): Promise<AskResult> {
    options.signal?.throwIfAborted();
    const files = checkUploads(options.files ?? {});
    const { askWith } = await import("./ask-with.ts");
    return this.#backend.use((backend) => askWith(backend, this.#environment(), files, options));
  }

  /** Waits for the calls under way, then ends the parser processes and erases the parse cache. */
  close(): Promise<void> {
    return this.#backend.close();
  }
}

const shared = new Attache();

/**
 * The request that the target accepts, with each file replaced by its text.
 *
 * @example
 * const { request } = await prepare({ model: "anthropic:claude-sonnet-4-5", messages });
 */
export function prepare(request: ChatRequest, options?: PrepareOptions): Promise<PreparedRequest> {
  return shared.prepare(request, options);
}

/**
 * One file's text and report.
 *
 * @example
 * const { text } = await parse(await readFile("report.pdf"), { pages: "1-5" });
 */
export function parse(file: FileInput, options?: ParseOptions): Promise<ParsedFile> {
  return shared.parse(file, options);
}

/**
 * Asks a model every question about every file, and checks each answer's quote.
 *
 * @example
 * const { answers } = await ask({ files: { "nda.pdf": bytes }, questions, model: "gpt-5" });
 */
export function ask(options: AskOptions): Promise<AskResult> {
  return shared.ask(options);
}
