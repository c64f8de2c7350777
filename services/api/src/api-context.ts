import type { Monitor } from "@attache/monitoring";
import type { Log, Pipeline } from "@attache/pipeline";
import type { ErrorInfo } from "@attache/protocol";
import type { ApiSettings } from "@attache/runtime/settings";
import type { RequestHandler } from "express";
import type { BodyReader } from "./body/body-reader.ts";

export interface ApiDependencies {
  pipeline: Pipeline;
  settings: ApiSettings;
  log: Log;
  monitor: Monitor;
  /** Where the playground's bundled files lie. */
  playgroundFolder: string;
  /** Bull Board, which checks its own credential. */
  board?: RequestHandler;
  /** Aborted when the server begins to shut down. */
  stopping: AbortSignal;
}

export interface ApiContext extends ApiDependencies {
  bodies: BodyReader;
}

declare global {
  namespace Express {
    interface Locals {
      requestId: string;
      tenant: string;
      /** What the request's log line says besides its route and status. */
      logged: Record<string, string>;
      /** For a protocol whose clients need an error in another shape, or with no body. */
      errorBody?(usual: { error: ErrorInfo }): object | undefined;
    }
  }
}
