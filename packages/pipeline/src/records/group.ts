import type { ErrorInfo, Target } from "@attache/protocol";
import type { Attachment, Download, Outcome } from "./attachment.ts";
import type { Defaults } from "./batch.ts";
import { DamagedRecord } from "./records.ts";

export interface FailedRequest {
  customId: string;
  error: ErrorInfo;
}

/** A request without its bytes, URLs and passwords; `attachments` follows the request's order. */
export type GroupRequest =
  { customId: string; body: unknown; attachments: string[] } | FailedRequest;

export function attachmentsOf(request: GroupRequest): string[] {
  return "error" in request ? [] : request.attachments;
}

/** Stand for the requests of a group that the store has lost, with their ids. */
export function lostRequests(group: number, length: number): FailedRequest[] {
  const error = new DamagedRecord().toJSON();
  return Array.from({ length }, (_, at) => ({ customId: `lost-${group}-${at}`, error }));
}

/**
 * Neighbouring requests of a batch, with the attachments that they are the first to use. A call has
 * a group for each attachment, with no requests.
 */
export interface Group {
  defaults: Defaults;
  attachments: Attachment[];
  /** The earlier group that holds each other attachment of these requests. */
  lenders: Record<string, number>;
  requests: GroupRequest[];
}

/** One record of a provider's batch file. */
export interface ExportRecord {
  tokens: number;
  recordBytes: number;
  /** What the batch format adds to that, where it rewrites the request. */
  addedBytes?: number;
}

/** What counts and exports need to know of a request that succeeded. */
export interface Success extends ExportRecord {
  target: Target;
  model: string | null;
  truncated: boolean;
  /** Of a request that was split. */
  parts?: ExportRecord[];
  /** Why the provider's batch service would refuse it. */
  refused?: { custom_id: string; reason: string };
}

export interface RequestSummary {
  index: number;
  /** The first format did not note it here. */
  customId?: string;
  success?: Success;
}

/**
 * What one job added to a group. A group's settlements are numbered and each is written once, so
 * two workers can never both end an attachment or a request.
 */
export interface Settlement {
  downloads?: Record<string, Download>;
  outcomes?: Record<string, Outcome>;
  requests: RequestSummary[];
  /** The name of the blob that holds one result for each of `requests`. */
  results: string;
  /** On the last: how many attachments and requests the group has, which have now all ended. */
  closes?: number;
}
