import {
  BYTE_ORDER_MARK,
  csvOf,
  Estimator,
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

/** What `attache collect` needs beside the export's files and the provider's results. */
export const COLLECT_FILES = {
  ids: "custom-ids.csv",
  failures: "failures.csv",
  asked: "asked.json",
};

export const CSV_HEADERS = {
  ids: ["custom_id", "file", "question", "status", "input_tokens"],
  failures: ["custom_id", "file", "question", "code", "message", "param"],
};

export interface Failure {
  code: string;
  message: string;
  param: string | null;
}

/** Why a request is in no batch file, if it is in none. `refusals` are an export's `skipped`. */
export function failureOfResult(
  result: BatchResult,
  refusals: Map<string, string>,
): Failure | undefined {
  if (result.status === "failed") return result.error;
  const message = refusals.get(result.custom_id);
  return message === undefined ? undefined : { code: "refused_by_provider", message, param: null };
}

/** A request's rows in both CSV files. */
export function csvRowsOf(
  result: BatchResult,
  origin: [file: string, question: string],
  failure: Failure | undefined,
): Record<keyof typeof CSV_HEADERS, unknown[][]> {
  const cells = [result.custom_id, ...origin];
  if (failure || result.status === "failed") {
    const { code, message, param } = required(failure);
    return { ids: [[...cells, "failed", null]], failures: [[...cells, code, message, param]] };
  }
  const { custom_id, attachments, parts, input_tokens } = result;
  const has = (wanted: string) => attachments.some(({ status }) => status === wanted);
  const status = has("failed") ? "notice" : has("truncated") ? "truncated" : "ok";
  const ofParts = parts?.map((part, at) => [
    `${custom_id}-p${at + 1}`,
    ...origin,
    "part",
    part.input_tokens,
  ]);
  return { ids: ofParts ?? [[...cells, status, input_tokens]], failures: [] };
}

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
