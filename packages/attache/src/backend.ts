import type { ExportCaps } from "@attache/pipeline";
import type {
  Batch,
  BatchExport,
  BatchResult,
  Document,
  ExportFile,
  FileObject,
  Options,
  ParsedFile,
  PreparedRequest,
  Question,
  QuestionForm,
} from "@attache/protocol";
import type { TokenCounter } from "@attache/tokens";

/** A file that a request names as `cid:NAME`. */
export type Upload = Blob | Uint8Array | { path: string } | { load(): Promise<Buffer> };
export type Uploads = ReadonlyMap<string, Upload>;

export interface CallInput {
  uploads: Uploads;
  signal?: AbortSignal;
}

export type Questions = Omit<QuestionForm, "questions"> & { questions: Question[] };

export type { ExportCaps };

export interface BackendBatches {
  /** `uploads` may grow while the lines are produced, each before the line that names it. */
  submit(
    lines: () => AsyncIterable<{ custom_id: string; body: unknown }>,
    uploads: Uploads,
  ): Promise<Batch>;
  /** A batch of every question about every upload, as the question form makes it. */
  ask(
    form: Questions,
    uploads: () => AsyncIterable<[path: string, upload: Upload]>,
  ): Promise<Batch>;
  wait(id: string, onProgress: (batch: Batch) => void): Promise<Batch>;
  /** In submitted order, each with its `request` left empty. */
  reports(id: string): AsyncIterable<BatchResult>;
  export(id: string, caps: ExportCaps): Promise<BatchExport>;
  download(id: string, caps: ExportCaps, file: ExportFile): AsyncIterable<Uint8Array>;
}

/** Where the work is done: in this process, or by a server. */
export interface Backend {
  parse(file: FileObject, options: Options, input: CallInput): Promise<ParsedFile>;
  /** A file's whole Document, and the SHA-256 of its bytes. */
  read(
    file: FileObject,
    options: Options,
    input: CallInput,
  ): Promise<{ document: Document; sha256: string }>;
  /** Always of this process. */
  tokens: TokenCounter;
  prepare(request: unknown, input: CallInput): Promise<PreparedRequest>;
  batches: BackendBatches;
  close(): Promise<void>;
}
