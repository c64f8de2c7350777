import type {
  ChatRequest,
  FileObject,
  Options,
  ParsedFile,
  PreparedRequest,
  Question,
  QuestionList,
  UpstreamInfo,
} from "@attache/protocol";
import { Batches } from "./batches.ts";
import { type Field, multipartBody, type Uploads } from "./multipart-body.ts";
import { type QuestionsInput, questionForm } from "./question-form.ts";
import { jsonBody, type RequestBody } from "./request-body.ts";
import { type CallOptions, type ClientOptions, Transport } from "./transport.ts";

export interface PrepareOptions extends CallOptions {
  uploads?: Uploads;
}

type FileFields = Omit<FileObject, "file_url" | "file_data">;

export interface ParseOptions extends FileFields, CallOptions {
  options?: Options;
  /** Adds `document` to the answer. */
  document?: boolean;
}

/** A form, since a password has no place in a URL. */
function fileForm(file: Blob, { sheets = [], options = {}, ...rest }: ParseOptions): RequestBody {
  const fields: Field[] = [
    ...Object.entries(rest).flatMap(([name, value]): Field[] =>
      value === undefined ? [] : [[name, String(value)]],
    ),
    ...sheets.map((sheet): Field => ["sheets", sheet]),
    ["options", JSON.stringify(options)],
  ];
  return multipartBody(fields, [[(file as Partial<File>).name || "upload", file]]);
}

/**
 * Calls an Attache server, from Node or a browser.
 *
 * @example
 * const client = new AttacheClient({ url: "http://127.0.0.1:8080" });
 * const { text } = await client.parse(await openAsBlob("contract.docx"));
 */
export class AttacheClient {
  readonly batches: Batches;
  readonly #transport: Transport;

  constructor(options: ClientOptions = {}) {
    this.#transport = new Transport(options);
    this.batches = new Batches(this.#transport);
  }

  /** The request that the target accepts, with each file replaced by its text. */
  async prepare(request: ChatRequest, options: PrepareOptions = {}): Promise<PreparedRequest> {
    const { uploads, signal } = options;
    const body = uploads
      ? multipartBody([["request", JSON.stringify(request)]], uploads)
      : jsonBody(request);
    return this.#transport.json({ method: "POST", path: "/v1/prepare", body, signal });
  }

  /** Whether the server has a model server to send to, and its models. */
  async upstream({ signal }: CallOptions = {}): Promise<UpstreamInfo> {
    return this.#transport.json({ path: "/v1/upstream", signal });
  }

  /** The questions that a text or a file holds, as `batches.ask` would read them. */
  async readQuestions(
    questions: QuestionsInput,
    { signal }: CallOptions = {},
  ): Promise<Question[]> {
    const body = questionForm({ questions }, []);
    const exchange = { method: "POST", path: "/v1/questions", body, signal } as const;
    return (await this.#transport.json<QuestionList>(exchange)).questions;
  }

  /** One file's text and report. */
  async parse(
    file: Blob | Uint8Array | FileObject,
    { signal, ...fields }: ParseOptions = {},
  ): Promise<ParsedFile> {
    if (typeof file === "string") {
      throw new TypeError("Give `await openAsBlob(path)` for a path, or `{ file_url }` for a URL.");
    }
    const content = file instanceof Uint8Array ? new Blob([file as Uint8Array<ArrayBuffer>]) : file;
    const body =
      content instanceof Blob ? fileForm(content, fields) : jsonBody({ ...content, ...fields });
    return this.#transport.json({ method: "POST", path: "/v1/parse", body, signal });
  }
}
