import {
  Estimator,
  estimateRows,
  lookUpPrice,
  type RowToAsk,
  replyLimitOf,
  Spending,
} from "@attache/answers";
import type { Estimate } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { mapJournals } from "../batches/map-journals.ts";
import { readAsked, readRowErrors } from "../batches/read-asked.ts";
import { readEntries } from "../batches/read-results.ts";
import type { Context } from "../context.ts";
import { isAnswered, readSets } from "./answer-sets.ts";
import { plannerOf, ROWS_AHEAD, rowToAsk } from "./ask-questions.ts";
import { SENDABLE } from "./send-requests.ts";

/** The one model that the batch's requests name, if there is just one. */
export async function modelOf(context: Context, batch: FoundBatch): Promise<string | undefined> {
  if (batch.record.asked) return batch.record.asked.model;
  const models = new Set<string | null>();
  await mapJournals(context, batch, ({ requests }) => {
    for (const { summary } of requests.values())
      if (summary.success) models.add(summary.success.model);
  });
  return models.size === 1 ? ([...models][0] ?? undefined) : undefined;
}

/** Throws if there is a limit but no price. */
export async function spendingOf(
  context: Context,
  batch: FoundBatch,
  maxCost?: number,
): Promise<Spending> {
  const model = await modelOf(context, batch);
  const price = model ? lookUpPrice({ model, url: context.settings.upstream?.url }) : undefined;
  return new Spending(model ?? "the batch's models", price, maxCost);
}

async function estimateQuestions(
  context: Context,
  batch: FoundBatch,
  spending: Spending,
): Promise<Estimate> {
  const asked = await readAsked(context, batch);
  const all = [...asked.inquiry.questions.keys()];
  const errors = await readRowErrors(context, batch, asked);
  let open = 0;
  async function* rows(): AsyncGenerator<RowToAsk> {
    for await (const [row, lines] of readSets(context, batch)) {
      const questions = errors[row] ? [] : all.filter((at) => !isAnswered(lines[at]));
      open += questions.length;
      if (questions.length > 0)
        yield rowToAsk(context, batch, { asked, row, questions }, async () => undefined);
    }
  }
  const planner = plannerOf(context, asked.inquiry);
  const asking = { planner, concurrency: ROWS_AHEAD, rowsAhead: ROWS_AHEAD, retryingRun: "next" };
  const { first, deciding, repair } = await estimateRows(asking, rows(), spending);
  return { ...first, cells: open, deciding, repair };
}

/** From the sizes that were noted when the requests were prepared. */
async function estimateRequests(
  context: Context,
  batch: FoundBatch,
  spending: Spending,
): Promise<Estimate> {
  const estimator = new Estimator(spending);
  const outputLimit = replyLimitOf({ options: {} });
  for await (const [group, lines] of readSets(context, batch)) {
    for (const { summary } of await readEntries(context, batch, group)) {
      const { success, index } = summary;
      if (!success || !SENDABLE.includes(success.target) || isAnswered(lines[index])) continue;
      for (const { tokens } of success.parts ?? [success])
        estimator.add({ inputTokens: tokens, outputLimit });
    }
  }
  return estimator.estimate;
}

/** What a run would still send. */
export async function estimateRun(context: Context, batch: FoundBatch): Promise<Estimate> {
  const estimate = batch.record.asked ? estimateQuestions : estimateRequests;
  return estimate(context, batch, await spendingOf(context, batch));
}
