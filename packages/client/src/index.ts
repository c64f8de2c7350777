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
  BatchList,
  BatchQuestions,
  BatchResult,
  ChatMessage,
  ChatRequest,
  Chunk,
  ContentPart,
  Doubt,
  Estimate,
  Evidence,
  ExportFile,
  FileObject,
  FileState,
  Location,
  Options,
  ParsedFile,
  PlainAnswer,
  PreparedPart,
  PreparedRequest,
  Question,
  Review,
  ReviewChange,
  Rows,
  SentCalls,
  Target,
  Unread,
  UpstreamInfo,
  Usage,
} from "@attache/protocol";
export { AttacheError, type ErrorCode, type ErrorInfo, type Warning } from "@attache/protocol/core";
export { AttacheClient, type ParseOptions, type PrepareOptions } from "./attache-client.ts";
export type { BatchRequest, BatchRequests } from "./batch-body.ts";
export type {
  AskOptions,
  Batches,
  ExportOptions,
  FeedOptions,
  ListOptions,
  ResultsOptions,
  SubmitOptions,
} from "./batches.ts";
export { AttacheConnectionError, AttacheResponseError } from "./errors.ts";
export type { Uploads } from "./multipart-body.ts";
export type { QuestionsInput } from "./question-form.ts";
export type { CallOptions, ClientOptions } from "./transport.ts";
export type { WaitOptions } from "./wait-for-batch.ts";
