import type { Batch, BatchSettings, ErrorInfo, Target, Warning } from "@attache/protocol";
import type { AssembledRequest } from "../prepare/assembled-request.ts";

/** Written last: a batch exists from the moment this does. */
export interface BatchRecord {
  id: string;
  createdAt: number;
  expiresAt: number;
  defaults: Pick<BatchSettings, "target" | "options">;
  metadata: Batch["metadata"];
  warnings: Warning[];
  requests: number;
  attachments: number;
  chunks: number;
  hasWebhook: boolean;
  idempotencyEntry?: string;
}

export interface Webhook {
  url: string;
  /** Absent when the operator's secret signs. */
  secret?: string;
}

export interface IdempotencyRecord {
  fingerprint: string;
  batch: BatchRecord;
}

export interface FailedRequest {
  customId: string;
  error: ErrorInfo;
}

/** A request without its bytes, URLs and passwords; `attachments` follows the request's order. */
export type ManifestEntry =
  { customId: string; body: unknown; attachments: string[] } | FailedRequest;

export type SucceededRequest = AssembledRequest & { customId: string };
export type StoredResult = SucceededRequest | FailedRequest;

/** What counts and exports need to know of a request that succeeded. */
export interface Success {
  target: Target;
  model: string | null;
  tokens: number;
  truncated: boolean;
  /** Its size as a record of the provider's batch file. */
  recordBytes: number;
  /** Why the provider's batch service would refuse it. */
  refused?: { custom_id: string; reason: string };
}

/**
 * Requests of one chunk that were settled together. A chunk's settlements are numbered and each is
 * written once, so two workers can never both settle a request.
 */
export interface Settlement {
  /** The name of the blob that holds one `StoredResult` for each of `requests`. */
  results: string;
  requests: { index: number; success?: Success }[];
}

export type Progress = Pick<
  Batch,
  "status" | "requests" | "attachments" | "input_tokens" | "truncated_requests"
>;
