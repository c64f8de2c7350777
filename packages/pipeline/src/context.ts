import type { Fetcher, UrlPolicy } from "@attache/fetcher";
import type { UpstreamSettings } from "@attache/models";
import type { ParserPool } from "@attache/parser";
import type { ErrorCode, Limits } from "@attache/protocol";
import type { BlobStore } from "@attache/storage";
import type { TokenCounter } from "@attache/tokens";
import type { DocumentTexts } from "./prepare/document-texts.ts";
import type { JobQueue } from "./queue/job-queue.ts";
import type { Records } from "./records/records.ts";

type LogMethod = (fields: object, message: string) => void;

export interface Log {
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

/** What the pipeline tells metrics and traces. */
export interface Telemetry {
  parsed(format: string, seconds: number): void;
  failed(subject: "attachment" | "request", code: ErrorCode): void;
  cacheLookedUp(hit: boolean): void;
  modelCalled(result: "answered" | "throttled" | "failed", seconds: number): void;
  /** The W3C `traceparent` of the work under way, for a job to carry. */
  currentTrace(): string | undefined;
  inSpan<Result>(
    name: string,
    parentTrace: string | undefined,
    work: () => Promise<Result>,
  ): Promise<Result>;
}

export const NO_TELEMETRY: Telemetry = {
  parsed: () => {},
  failed: () => {},
  cacheLookedUp: () => {},
  modelCalled: () => {},
  currentTrace: () => undefined,
  inSpan: (_name, _parentTrace, work) => work(),
};

export interface PipelineSettings {
  limits: Limits;
  /** `0` turns the parse cache off. */
  cacheSeconds: number;
  batchSeconds: number;
  ocrLanguages: string[];
  ocrDataDirectory?: string;
  /** Signs every webhook. Without it, each batch gets a secret of its own. */
  webhookSecret?: string;
  /** The model server that a batch is sent to, when it is run. */
  upstream?: UpstreamSettings;
}

export interface PipelineDependencies {
  settings: PipelineSettings;
  store: BlobStore;
  queue: JobQueue;
  urlPolicy: UrlPolicy;
  fetcher: Fetcher;
  tokens: TokenCounter;
  pool: ParserPool;
  log: Log;
  telemetry: Telemetry;
}

/** What every step of the pipeline is given. */
export interface Context extends PipelineDependencies {
  records: Records;
  texts: DocumentTexts;
}
