import { Estimator, lookUpPrice, replyLimitOf, Spending } from "@attache/answers";
import { type Estimate, readQuestionId } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { groupNumbers, mapJournals } from "../batches/read-progress.ts";
import { readEntries } from "../batches/read-results.ts";
import type { Context } from "../context.ts";
import { type AnswerSet, isAnswered, readAsked, readSets } from "./answer-sets.ts";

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
export function spendingOf(
  { settings }: Context,
  model: string | undefined,
  maxCost?: number,
): Spending {
  const price = model ? lookUpPrice({ model, url: settings.upstream?.url }) : undefined;
  return new Spending(model ?? "the batch's models", price, maxCost);
}

/** What a run would still send, from the sizes that were noted when the requests were prepared. */
export async function estimateRun(
  context: Context,
  batch: FoundBatch,
  hasRun: boolean,
): Promise<Estimate> {
  const asked = await readAsked(context, batch);
  const estimator = new Estimator(spendingOf(context, await modelOf(context, batch)));
  const outputLimit = replyLimitOf(asked ?? { options: {} });
  const answered: boolean[][] = [];
  const flagsOf = (lines: AnswerSet) => lines.map(isAnswered);
  if (hasRun) for await (const lines of readSets(context, batch)) answered.push(flagsOf(lines));
  for (const group of groupNumbers(batch)) {
    for (const { summary } of await readEntries(context, batch, group)) {
      const { success, customId = "", index } = summary;
      const { file = group, question = index } = (asked && readQuestionId(customId)) ?? {};
      if (!success || answered[file]?.[question]) continue;
      const { parts = [success] } = success;
      for (const { tokens } of parts) estimator.add({ inputTokens: tokens, outputLimit });
    }
  }
  return estimator.estimate;
}
