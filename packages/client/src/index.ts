export type {
  AttachmentReport,
  Batch,
  BatchExport,
  BatchList,
  BatchResult,
  ChatMessage,
  ChatRequest,
  Chunk,
  ContentPart,
  ExportFile,
  FileObject,
  Location,
  Options,
  ParsedFile,
  PreparedPart,
  PreparedRequest,
  Target,
} from "@attache/protocol";
export { AttacheError, type ErrorCode, type ErrorInfo, type Warning } from "@attache/protocol/core";
export { AttacheClient, type ParseOptions, type PrepareOptions } from "./attache-client.ts";
export type { BatchRequest, BatchRequests } from "./batch-body.ts";
export type {
  Batches,
  ExportOptions,
  ListOptions,
  ResultsOptions,
  SubmitOptions,
} from "./batches.ts";
export { AttacheConnectionError, AttacheResponseError } from "./errors.ts";
export type { Uploads } from "./multipart-body.ts";
export type { CallOptions, ClientOptions } from "./transport.ts";
export type { WaitOptions } from "./wait-for-batch.ts";
