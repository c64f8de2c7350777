import type { Batch, BatchSettings, Counts, Warning } from "@attache/protocol";
import type { Attachment } from "./attachment.ts";

export type Defaults = Pick<BatchSettings, "target" | "options">;

/** Written last: a batch exists from the moment this does. */
export interface BatchRecord {
  /** The format that it was submitted under. Absent for 1. */
  version?: number;
  id: string;
  createdAt: number;
  expiresAt: number;
  defaults: Defaults;
  name?: string;
  firstFiles?: string[];
  retryOf?: string;
  /** Set for a batch from the question form. In format 2, its rows were its files. */
  asked?: Omit<NonNullable<Batch["asked"]>, "rows" | "reading"> & { rows?: number };
  metadata: Batch["metadata"];
  warnings: Warning[];
  requests: number;
  attachments: number;
  /** The number of its groups. */
  chunks: number;
  hasWebhook: boolean;
  idempotencyEntry?: string;
}

export interface PlannedGroup {
  requests: number;
  /** The later groups whose requests use attachments of this one. */
  borrowers: number[];
}

/** What is known of a batch's groups only when all have been written. */
export interface Plan {
  groups: PlannedGroup[];
  /** What later requests changed about an attachment. */
  amended: Record<string, Pick<Attachment, "pages" | "cache">>;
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

export type Progress = Pick<
  Batch,
  "status" | "requests" | "attachments" | "input_tokens" | "truncated_requests"
> & {
  /** Of a batch that stores files and questions. */
  reading?: Counts;
};
