import {
  BYTE_ORDER_MARK,
  COLLECT_FILES,
  CSV_HEADERS,
  csvOf,
  csvRowsOf,
  Estimator,
  failureOfResult,
  lookUpPrice,
  replyLimitOf,
  Spending,
} from "@attache/answers";
import {
  type BatchExport,
  type BatchResult,
  DEFAULT_LIMITS,
  readQuestionId,
} from "@attache/protocol";
import { planExport } from "../batches/export-batch.ts";
import type { FoundBatch } from "../batches/find-batch.ts";
import { readAsked } from "../batches/read-asked.ts";
import { countResultGroups, readEntries } from "../batches/read-results.ts";
import { renderResults } from "../batches/render-results.ts";
import type { Context } from "../context.ts";
import { readJsonLines } from "../intake/read-json-lines.ts";
import { required } from "../records/records.ts";

/** One of the `COLLECT_FILES` of a question batch that has ended. */
export async function renderCollectFile(
  context: Context,
  batch: FoundBatch,
  name: string,
): Promise<Buffer> {
  const { inquiry, rows } = await readAsked(context, batch);
  const { model, questions } = inquiry;
  const { skipped } = await planExport(context, batch, {});
  if (name === COLLECT_FILES.asked)
    return Buffer.from(`${JSON.stringify({ model, questions }, null, 2)}\n`);
  const kind = name === COLLECT_FILES.ids ? "ids" : "failures";
  const refusals = new Map(skipped.map(({ custom_id, reason }) => [custom_id, reason]));
  const chunks = [Buffer.from(BYTE_ORDER_MARK + csvOf([CSV_HEADERS[kind]]))];
  const results = renderResults(context, batch, { omitRequest: true });
  for await (const { value } of readJsonLines(results, DEFAULT_LIMITS)) {
    const result = value as BatchResult;
    const { file, question } = required(readQuestionId(result.custom_id));
    const origin: [string, string] = [
      required(rows[file]).name,
      required(questions[question]).question,
    ];
    chunks.push(
      Buffer.from(csvOf(csvRowsOf(result, origin, failureOfResult(result, refusals))[kind])),
    );
  }
  return Buffer.concat(chunks);
}

/** What a question batch's export costs in its provider's batch service. */
export async function costOfExport(
  context: Context,
  batch: FoundBatch,
): Promise<BatchExport["cost"]> {
  const { inquiry } = await readAsked(context, batch);
  const { model } = inquiry;
  const estimator = new Estimator(new Spending(model, lookUpPrice({ model, isBatch: true })));
  const outputLimit = replyLimitOf(inquiry);
  for (let group = 0; estimator.estimate.cost && group < countResultGroups(batch); group++) {
    for (const {
      summary: { success },
    } of await readEntries(context, batch, group)) {
      if (!success || success.refused) continue;
      for (const { tokens } of success.parts ?? [success])
        estimator.add({ inputTokens: tokens, outputLimit });
    }
  }
  return estimator.estimate.cost;
}
