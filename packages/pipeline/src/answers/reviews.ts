import { readCorrection } from "@attache/answers";
import {
  type Answer,
  AttacheError,
  type Question,
  type Review,
  type ReviewChange,
} from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { mapStored } from "../records/map-stored.ts";
import { undefinedIfDamaged } from "../records/records.ts";

/** By `custom_id`. Only those that `isWanted` are read. */
export async function readReviews(
  { store, records }: Context,
  { keys }: Pick<FoundBatch, "keys">,
  isWanted = (_customId: string) => true,
): Promise<Map<string, Review>> {
  const ids = (await store.list(keys.subfolder("reviews"))).filter(isWanted);
  const reviews = new Map<string, Review>();
  await mapStored(ids, async (id) => {
    const review = await records.read(keys.review(id)).catch(undefinedIfDamaged);
    if (review) reviews.set(id, review);
  });
  return reviews;
}

/** Lays the change over the line's review, and keeps the batch for its full time from now. */
export async function changeReview(
  { records, settings }: Context,
  { keys }: FoundBatch,
  { line, question }: { line: Answer; question: Question },
  change: ReviewChange,
): Promise<Review> {
  const review = { confirmed: false, ...line.review, ...change };
  if (change.answer != null) review.answer = readCorrection(question, change.answer);
  if (!review.note) delete review.note;
  if (review.confirmed && review.answer === undefined && line.status === "failed") {
    const message = "The model gave no answer here that could be confirmed. Give an `answer` too.";
    throw new AttacheError("conflict", message, { param: "confirmed" });
  }
  await records.write(keys.review(line.custom_id), review, { synced: true });
  const keptUntil = Math.floor(Date.now() / 1000) + Math.ceil(settings.batchSeconds);
  await records.write(keys.keptUntil, keptUntil, { synced: true });
  return review;
}
