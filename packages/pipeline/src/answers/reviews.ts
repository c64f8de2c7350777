import { typedValue, validatorOf } from "@attache/answers";
import {
  type Answer,
  AttacheError,
  type Field,
  type Question,
  type Review,
  type ReviewChange,
} from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { mapStored } from "../records/map-stored.ts";
import { undefinedIfDamaged } from "../records/records.ts";

const refuse = (fault: string) =>
  new AttacheError("invalid_request", `answer: ${fault}`, { param: "answer" });

function typed(field: Omit<Field, "name">, given: unknown, place = "it"): unknown {
  const value = typedValue(field, given);
  if (value !== undefined) return value;
  const wanted = {
    text: "text",
    number: "a number",
    date: "a date, such as 2024-03-01",
    yes_no: "yes or no",
    choice: `one of ${field.choices?.join(", ")}`,
  };
  throw refuse(`${place} must be ${wanted[field.type ?? "text"]}.`);
}

function recordOf(fields: Field[], given: unknown): object {
  const names = fields.map(({ name }) => name);
  const values = new Map(given?.constructor === Object ? Object.entries(given) : [["", null]]);
  if ([...values.keys()].some((name) => !names.includes(name)))
    throw refuse(`each item must be an object with the fields ${names.join(", ")}.`);
  const entries = fields.map((field) => {
    const value = values.get(field.name) ?? "";
    return [field.name, value === "" ? null : typed(field, value, field.name)];
  });
  return Object.fromEntries(entries);
}

/** A person's answer, as a value of its question's type. */
function correctionOf(
  { type, schema, fields = [], unit, choices }: Question,
  given: unknown,
): unknown {
  const mismatch = schema && validatorOf(schema)(given);
  if (mismatch) throw new AttacheError("invalid_request", mismatch, { param: "answer" });
  if (schema) return given;
  if (type !== "list" && type !== "records") return typed({ type, unit, choices }, given);
  if (!Array.isArray(given)) throw refuse("it must be a list.");
  return given.map((item) =>
    type === "list" ? typed({}, item, "each item") : recordOf(fields, item),
  );
}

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
  if (change.answer != null) review.answer = correctionOf(question, change.answer);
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
