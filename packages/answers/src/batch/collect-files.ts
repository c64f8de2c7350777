import type { BatchResult } from "@attache/protocol";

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

export interface RequestFailure {
  code: string;
  message: string;
  param: string | null;
}

/** Why a request is in no batch file, if it is in none. `refusals` are an export's `skipped`. */
export function failureOfResult(
  result: BatchResult,
  refusals: Map<string, string>,
): RequestFailure | undefined {
  if (result.status === "failed") return result.error;
  const message = refusals.get(result.custom_id);
  return message === undefined ? undefined : { code: "refused_by_provider", message, param: null };
}

/** A request's rows in both CSV files. */
export function csvRowsOf(
  result: BatchResult,
  origin: [file: string, question: string],
  failure: RequestFailure | undefined,
): Record<keyof typeof CSV_HEADERS, unknown[][]> {
  const cells = [result.custom_id, ...origin];
  if (failure) {
    const { code, message, param } = failure;
    return { ids: [[...cells, "failed", null]], failures: [[...cells, code, message, param]] };
  }
  if (result.status === "failed") return csvRowsOf(result, origin, result.error);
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
