import type { Reply } from "@attache/answers";
import type { ScanResult } from "@attache/parser";
import type { AnswerLine, Document, Review } from "@attache/protocol";
import type { Asked } from "./asked.ts";
import type { Attempt, Secret, StoredDraft } from "./attachment.ts";
import type { BatchRecord, IdempotencyRecord, Plan, Progress, Webhook } from "./batch.ts";
import type { Group, Settlement } from "./group.ts";
import { batchOwner, type Owner } from "./owner.ts";
import type { RecordKey } from "./records.ts";
import type { Run, RunEnd, RunProgress } from "./run.ts";

export const CALLS_FOLDER = "calls";
export const CACHE_FOLDER = "cache";
export const EXPIRY_FOLDER = "expiry";
export const IDENTITY_KEY: RecordKey<{ id: string }> = "identity";

/** Empty blobs that name the batches with work left: requests to settle, a webhook, or a run. */
export const ACTIVITIES = ["processing", "notifying", "answering"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export function batchesFolder(tenant: string): string {
  return `batches/${tenant}`;
}

export function cacheKey(tenant: string, entry: string): RecordKey<Document> {
  return `${CACHE_FOLDER}/${tenant}/${entry}`;
}

export function idempotencyKey(tenant: string, entry: string): RecordKey<IdempotencyRecord> {
  return `idempotency/${tenant}/${entry}`;
}

export function activityKey(activity: Activity, { tenant, id }: Owner): string {
  return `${activity}/${tenant}.${id}`;
}

export function ownerOfActivity(name: string): Owner {
  const [tenant = "", id = ""] = name.split(".");
  return batchOwner(tenant, id);
}

/** An empty blob that has the batch erased once this time, in Unix seconds, has passed. */
export function expiryKey(dueAt: number, { tenant, id }: Owner): string {
  return `${EXPIRY_FOLDER}/${dueAt}.${tenant}.${id}`;
}

export function readExpiryName(name: string): { dueAt: number; owner: Owner } {
  const [dueAt, tenant = "", id = ""] = name.split(".");
  return { dueAt: Number(dueAt), owner: batchOwner(tenant, id) };
}

/** The layout of an owner's folder. */
export class OwnerKeys {
  readonly folder: string;

  constructor({ kind, tenant, id }: Owner) {
    this.folder = kind === "batch" ? `${batchesFolder(tenant)}/${id}` : `${CALLS_FOLDER}/${id}`;
  }

  /** Empty. Files are worked on only while it exists. */
  get wanted(): string {
    return `${this.folder}/wanted`;
  }
  get plan(): RecordKey<Plan> {
    return `${this.folder}/plan`;
  }
  get batch(): RecordKey<BatchRecord> {
    return `${this.folder}/batch`;
  }
  get end(): RecordKey<Progress> {
    return `${this.folder}/end`;
  }
  get cancelled(): string {
    return `${this.folder}/cancelled`;
  }
  get webhook(): RecordKey<Webhook> {
    return `${this.folder}/webhook`;
  }
  /** A multipart body's requests, while the files that they name are still arriving. */
  get heldRequests(): string {
    return `${this.folder}/held-requests`;
  }

  /** The work on uploads that is done before the requests arrive. It goes when the batch ends. */
  early(name: "wanted" | "begun" | `${"begun" | "files" | "parsed"}/${string}`): string {
    return `${this.subfolder("early")}/${name}`;
  }

  subfolder(
    name: "bytes" | "early" | "attempts" | "settled" | "deliveries" | "answers" | "reviews",
  ): string {
    return `${this.folder}/${name}`;
  }

  bytes(id: string): string {
    return `${this.subfolder("bytes")}/${id}`;
  }
  attempt(files: string, count: number): RecordKey<Attempt> {
    return `${this.subfolder("attempts")}/${files}.${count}`;
  }
  draft(id: string): RecordKey<StoredDraft> {
    return `${this.folder}/drafts/${id}`;
  }
  scans(id: string): string {
    return `${this.folder}/scans/${id}`;
  }
  scan(id: string, index: number): RecordKey<ScanResult> {
    return `${this.scans(id)}/${index}`;
  }
  /** The nested files and pictures that a draft's scans read. */
  scanSources(id: string): string {
    return `${this.folder}/scan-sources/${id}`;
  }
  /** A file's Document, or an image's bytes. */
  document(id: string): RecordKey<Document> {
    return `${this.folder}/documents/${id}`;
  }

  group(group: number): RecordKey<Group> {
    return `${this.folder}/groups/${group}`;
  }
  /** By attachment. */
  secrets(group: number): RecordKey<Record<string, Secret>> {
    return `${this.folder}/secrets/${group}`;
  }
  settlement(group: number, sequence: number): RecordKey<Settlement> {
    return `${this.subfolder("settled")}/${group}.${sequence}`;
  }
  results(name: string): string {
    return `${this.folder}/results/${name}`;
  }

  get asked(): RecordKey<Asked> {
    return `${this.folder}/asked`;
  }
  get run(): RecordKey<Run> {
    return `${this.folder}/run`;
  }
  get runProgress(): RecordKey<RunProgress> {
    return `${this.folder}/run-progress`;
  }
  runEnd(run: number): RecordKey<RunEnd> {
    return `${this.folder}/run-ends/${run}`;
  }
  /** A file as it was uploaded, in a batch that keeps its files. */
  original(id: string): string {
    return `${this.folder}/originals/${id}`;
  }
  /** The folder of the calls that were paid for about one row. */
  shelf(row: number): string {
    return `${this.folder}/shelves/${row}`;
  }
  review(customId: string): RecordKey<Review> {
    return `${this.subfolder("reviews")}/${customId}`;
  }
  /** When the batch expires since its last review, in Unix seconds. */
  get keptUntil(): RecordKey<number> {
    return `${this.folder}/kept-until`;
  }
  /** The reply to a plain request, and the run that paid for it. */
  reply(call: string): RecordKey<{ reply: Reply; run?: string }> {
    return `${this.folder}/replies/${call}`;
  }
  answers(set: number): RecordKey<(AnswerLine | null | undefined)[]> {
    return `${this.subfolder("answers")}/${set}`;
  }
  /** The answers once more, in the order they came. */
  feedPage(page: number): RecordKey<AnswerLine[]> {
    return `${this.folder}/feed/${page}`;
  }
  delivery(attempt: number): string {
    return `${this.subfolder("deliveries")}/${attempt}`;
  }
}
