import { answerOf, failure, plainAnswerOf } from "@attache/answers";
import {
  type Answer,
  type AnswerFeed,
  type AnswerLine,
  AttacheError,
  type ErrorInfo,
  type Review,
  readQuestionId,
} from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { readAsked, readRowErrors } from "../batches/read-asked.ts";
import { readEntries } from "../batches/read-results.ts";
import { describeRun, type RunState, readRunState } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import type { Asked } from "../records/asked.ts";
import { mapStored } from "../records/map-stored.ts";
import { required, undefinedIfDamaged } from "../records/records.ts";
import { readSet, readSets } from "./answer-sets.ts";
import { readReviews } from "./reviews.ts";

const FEED_LINES = 2000;
const FEED_PAGES = 200;

export const isUnasked = ({ error }: AnswerLine): boolean => error?.code === "not_asked";

function notAsked({ end, isRunning }: RunState): ErrorInfo {
  const unfinished = isRunning ? "The run is under way." : "Run the batch.";
  const cause = end ? (end.error?.message ?? "Run the batch again.") : unfinished;
  return new AttacheError("not_asked", `Not asked. ${cause}`).toJSON();
}

function emptyCell({ inquiry, rows }: Asked, index: number, at: number, error: ErrorInfo): Answer {
  return answerOf(inquiry, { index, name: required(rows[index]).name }, at, failure(error));
}

function reviewed<Line extends AnswerLine>(line: Line, reviews: Map<string, Review>): Line {
  const review = reviews.get(line.custom_id);
  return review ? { ...line, review } : line;
}

/** A line for every cell or request, in order. One that has no answer yet says why. */
export async function* readAnswers(
  context: Context,
  batch: FoundBatch,
  state: RunState,
): AsyncGenerator<AnswerLine> {
  const unasked = notAsked(state);
  if (batch.record.asked) {
    const asked = await readAsked(context, batch);
    const reviews = await readReviews(context, batch);
    const errors = await readRowErrors(context, batch, asked);
    for await (const [row, lines] of readSets(context, batch)) {
      const error = errors[row] ?? unasked;
      for (const at of asked.inquiry.questions.keys())
        yield reviewed(lines[at] ?? emptyCell(asked, row, at, error), reviews);
    }
  } else {
    for await (const [group, lines] of readSets(context, batch)) {
      for (const { summary, result } of await readEntries(context, batch, group))
        yield lines[summary.index] ??
          plainAnswerOf(summary.customId ?? (await result()).customId, [{ error: unasked }]);
    }
  }
  // A batch erased meanwhile has no answers, which must not pass for all of them.
  required(await context.store.stat(batch.keys.batch));
}

/** One cell of a question batch, with its review. */
export async function readCell(context: Context, batch: FoundBatch, customId: string) {
  const asked = await readAsked(context, batch);
  const { file: row = -1, question: at = -1 } = readQuestionId(customId) ?? {};
  const question = asked.inquiry.questions[at];
  if (!question || !asked.rows[row])
    throw new AttacheError("not_found", "The batch has no answer with this custom_id.");
  const stored = (await readSet(context, batch, row))[at] as Answer | null | undefined;
  const line = stored ?? emptyCell(asked, row, at, notAsked(await readRunState(context, batch)));
  const review = await context.records
    .read(batch.keys.review(line.custom_id))
    .catch(undefinedIfDamaged);
  return { asked, row, at, question, line: { ...line, review } };
}

/** The lines in the order they came. The first page also has the reviews of cells never asked. */
export async function readFeed(
  context: Context,
  batch: FoundBatch,
  after: number,
): Promise<AnswerFeed> {
  const state = await readRunState(context, batch);
  const pages = state.progress.feedPages;
  const lines: AnswerLine[] = [];
  let cursor = after;
  while (cursor < Math.min(pages, after + FEED_PAGES) && lines.length < FEED_LINES) {
    const page = context.records.read(batch.keys.feedPage(cursor++));
    lines.push(...((await page.catch(undefinedIfDamaged)) ?? []));
  }
  const fed = new Set(lines.map(({ custom_id }) => custom_id));
  const hasLines = after === 0 || fed.size > 0;
  const reviews = hasLines
    ? await readReviews(context, batch, (id) => after === 0 || fed.has(id))
    : new Map();
  const others = [...reviews.keys()].filter((id) => !fed.has(id));
  const cells = await mapStored(others, async (id) => (await readCell(context, batch, id)).line);
  const data = [...cells.filter(isUnasked), ...lines.map((line) => reviewed(line, reviews))];
  return { data, cursor, has_more: cursor < pages, answers: describeRun(batch, state) ?? null };
}
