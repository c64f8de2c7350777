export {
  AttacheClient,
  AttacheConnectionError,
  AttacheResponseError,
  type BatchRequest,
  type ClientOptions,
} from "@attache/client";
export {
  toBedrockSdk,
  toCohereSdk,
  toGeminiSdk,
  toMistralSdk,
  toProviderRequest,
  type WireRequest,
} from "@attache/converter";
export type {
  AttachmentReport,
  Batch,
  BatchExport,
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
export {
  Attache,
  type AttacheOptions,
  type ParseOptions,
  type PrepareOptions,
  parse,
  prepare,
} from "./attache.ts";
