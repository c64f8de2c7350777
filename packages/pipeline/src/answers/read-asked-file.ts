import type { Document, ErrorInfo } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { Journal } from "../groups/journal.ts";
import { DamagedRecord } from "../records/records.ts";
import type { FilePlace } from "../records/run.ts";

/** Nothing while the file is still being read. */
export async function readAskedFile(
  { records, texts }: Context,
  { keys }: FoundBatch,
  place: FilePlace,
): Promise<{ document: Document } | { error: ErrorInfo } | undefined> {
  if ("error" in place) return { error: place.error };
  const { group, attachment } = place;
  try {
    const journal = new Journal(records, keys, group);
    await journal.refresh(({ outcomes }) => outcomes.has(attachment));
    const outcome = journal.outcomes.get(attachment);
    if (outcome?.error) return { error: outcome.error };
    if (!outcome && !journal.isClosed) return undefined;
    const document = await texts.document(keys.document(attachment));
    if (!document) throw new DamagedRecord();
    return { document };
  } catch (error) {
    if (error instanceof DamagedRecord) return { error: error.toJSON() };
    throw error;
  }
}
