import type { Counts } from "@attache/protocol";
import type { Context } from "../context.ts";
import type { Progress } from "../records/batch.ts";
import { exportFieldsOf } from "./export-requests.ts";
import type { FoundBatch } from "./find-batch.ts";
import { readRowEntries } from "./question-results.ts";
import { readAsked, readOutcomes } from "./read-asked.ts";

type State = Exclude<keyof Counts, "total">;

function countsOf(states: Iterable<State>, weight = 1): Counts {
  const counts = { total: 0, pending: 0, succeeded: 0, failed: 0 };
  for (const state of states) {
    counts.total += weight;
    counts[state] += weight;
  }
  return counts;
}

/** Only the results themselves tell what a budget cuts. */
async function countResults(context: Context, batch: FoundBatch, rows: number) {
  const sums = { input_tokens: 0, truncated_requests: 0 };
  const states: State[] = [];
  for (let row = 0; row < rows; row++) {
    for (const { summary } of await readRowEntries(context, batch, row)) {
      states.push(summary.success ? "succeeded" : "failed");
      sums.input_tokens += summary.success?.tokens ?? 0;
      sums.truncated_requests += Number(summary.success?.truncated ?? false);
    }
  }
  return { ...sums, requests: countsOf(states) };
}

/** A question batch's counts, from its files: each row stands for a request for every question. */
export async function questionProgress(
  context: Context,
  batch: FoundBatch,
  status: Progress["status"],
): Promise<Progress> {
  const asked = await readAsked(context, batch);
  const { files, rows, inquiry } = asked;
  const outcomes = await readOutcomes(context, batch, files);
  const states = outcomes.map((outcome): State => {
    if (!outcome) return "pending";
    return outcome.error ? "failed" : "succeeded";
  });
  const ended = (state: State = "failed") =>
    state === "pending" && status !== "processing" ? "failed" : state;
  const ofRows = rows.map((row) => {
    const own = row.files.map(({ index }) => ended(states[index]));
    return (["pending", "succeeded"] as const).find((state) => own.includes(state)) ?? "failed";
  });
  const distinct = new Map(
    files.map((file, at) => ["error" in file ? at : file.attachment, ended(states[at])]),
  );
  const tokens = outcomes.reduce((sum, outcome) => sum + (outcome?.tokens ?? 0), 0);
  const { overflow, max_input_tokens, max_file_tokens, context_window } =
    exportFieldsOf(asked).options;
  const mayCut = max_file_tokens || (overflow !== "split" && (max_input_tokens || context_window));
  return {
    status,
    requests: countsOf(ofRows, inquiry.questions.length),
    attachments: countsOf(distinct.values()),
    reading: countsOf(states),
    input_tokens: tokens * inquiry.questions.length,
    truncated_requests: 0,
    ...(mayCut && status === "completed" && (await countResults(context, batch, rows.length))),
  };
}
