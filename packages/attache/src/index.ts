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
  Answer,
  AnswerFeed,
  AnswerLine,
  AnswerProgress,
  AnswerStatus,
  AttachmentReport,
  Batch,
  BatchExport,
  BatchFile,
  BatchQuestions,
  BatchResult,
  ChatMessage,
  ChatRequest,
  Chunk,
  ContentPart,
  Estimate,
  ExportFile,
  FileObject,
  Location,
  Options,
  ParsedFile,
  PlainAnswer,
  PreparedPart,
  PreparedRequest,
  Target,
  UpstreamInfo,
  Usage,
} from "@attache/protocol";
export { AttacheError, type ErrorCode, type ErrorInfo, type Warning } from "@attache/protocol/core";
export { answerTable } from "./answer-table.ts";
export type { AskOptions, AskResult } from "./ask-options.ts";
export {
  Attache,
  type AttacheOptions,
  ask,
  type ParseOptions,
  type PrepareOptions,
  parse,
  prepare,
} from "./attache.ts";
