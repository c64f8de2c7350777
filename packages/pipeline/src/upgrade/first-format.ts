import type { Attachment, Attempt, Download, Outcome, Secret } from "../records/attachment.ts";
import type { GroupRequest } from "../records/group.ts";
import type { OwnerKeys } from "../records/keys.ts";
import type { RecordKey } from "../records/records.ts";

/*
 * Format 1 kept a record for each step of each attachment, and all attachments in the plan. Its
 * batch records, settlements, results and Documents have the shape and the keys that they have today.
 */

/** `chunks` are those of the manifest that use it. Each chunk becomes a group. */
export type FirstAttachment = Attachment & { chunks: number[] };
export type FirstPlan = Record<string, FirstAttachment>;

/** The most requests in a chunk. */
export const CHUNK_REQUESTS = 200;

/** The folders that an upgraded batch no longer needs. */
export const FIRST_FOLDERS = ["manifest", "outcomes", "downloads", "complete"];

export function firstKeys({ folder }: OwnerKeys) {
  return {
    manifest: (chunk: number): RecordKey<GroupRequest[]> => `${folder}/manifest/${chunk}`,
    secret: (id: string): RecordKey<Secret> => `${folder}/secrets/${id}`,
    download: (id: string): RecordKey<Download> => `${folder}/downloads/${id}`,
    outcome: (id: string): RecordKey<Outcome> => `${folder}/outcomes/${id}`,
  };
}

/** In format 1, an attempt was on one file. */
export function cacheEntriesOfAttempt(
  attempt: (Attempt & { cacheEntry?: string }) | undefined,
): string[] {
  return attempt?.cacheEntry ? [attempt.cacheEntry] : (attempt?.cacheEntries ?? []);
}
