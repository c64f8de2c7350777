import { createReadStream, createWriteStream, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import {
  addUsage,
  entryOf,
  formatCost,
  NO_USAGE,
  readLines,
  readValues,
  writeCsv,
  writeXlsx,
} from "@attache/answers";
import {
  ANSWER_STATUSES,
  type AnswerLine,
  type ErrorInfo,
  type Question,
  type Usage,
} from "@attache/protocol";
import type { OutputFolder } from "../batch/output-folder.ts";
import { figure, formatLists, PRINTED_LIST_LINES } from "../command/format-lists.ts";
import { print } from "../command/print.ts";

const FILES = {
  jsonl: "answers.jsonl",
  csv: "answers.csv",
  xlsx: "answers.xlsx",
  summary: "summary.txt",
};
/** More causes of failure than this are only counted. */
const MOST_CAUSES = 10_000;

export const isAnswerFile = (name: string): boolean => Object.values(FILES).includes(name);

/** `--json` prints it as it is. */
export interface AnswerSummary {
  models: string[];
  answers: Record<string, number> & { total: number };
  /** Behind all the answers, whichever run paid for it. */
  usage: Usage;
  this_run?: Usage;
  stopped?: ErrorInfo;
  failures: { message: string; answers: number }[];
  warnings: string[];
  notes: string[];
}

/** Stages the three forms of the answers. Without questions, they are those of plain requests. */
export async function writeAnswers(
  out: OutputFolder,
  questions: Question[] | undefined,
  answers: AsyncIterable<AnswerLine>,
): Promise<Pick<AnswerSummary, "models" | "answers" | "usage" | "failures" | "warnings">> {
  const models = new Set<string>();
  const counts: AnswerSummary["answers"] = { total: 0 };
  for (const status of ANSWER_STATUSES) counts[status] = 0;
  const causes = new Map<string, AnswerSummary["failures"][number]>();
  let [usage, partlyFailed] = [NO_USAGE, 0];
  async function* counted(): AsyncGenerator<string> {
    for await (const line of answers) {
      const { status, error } = line;
      counts.total++;
      counts[status] = (counts[status] ?? 0) + 1;
      usage = addUsage(usage, line.usage);
      if ("model" in line && line.model) models.add(line.model);
      if ("warnings" in line && line.warnings?.some(({ code }) => code === "parts_failed"))
        partlyFailed++;
      const cause = error && `${error.message} [${error.code}]`;
      const message =
        cause && (causes.has(cause) || causes.size < MOST_CAUSES ? cause : "Other causes");
      if (message) entryOf(causes, message, () => ({ message, answers: 0 })).answers++;
      yield `${JSON.stringify(line)}\n`;
    }
  }
  const path = out.stage(FILES.jsonl);
  await pipeline(counted(), createWriteStream(path));
  const lines = () => readValues<AnswerLine>(createReadStream(path));
  const partly = `For ${figure(partlyFailed, "answer")}, some calls got no usable reply, and the text may say more. [parts_failed]`;
  const warnings = partlyFailed > 0 ? [partly] : [];
  await pipeline(writeCsv(questions, lines), createWriteStream(out.stage(FILES.csv)));
  const workbook = writeXlsx(questions, lines, (loss) => warnings.push(`${FILES.xlsx}: ${loss}`));
  await pipeline(workbook, createWriteStream(out.stage(FILES.xlsx)));
  return { models: [...models], warnings, answers: counts, usage, failures: [...causes.values()] };
}

function describeUsage({ calls, input_tokens, cached_tokens, output_tokens, cost }: Usage): string {
  if (calls === 0) return "no calls";
  const cached = cached_tokens > 0 ? ` (${figure(cached_tokens)} cached)` : "";
  const price = cost === undefined ? "price unknown" : formatCost(cost);
  return `${figure(calls, "call")}, ${figure(input_tokens, "input token")}${cached}, ${figure(output_tokens, "output token")}, ${price}`;
}

function formatSummary(summary: AnswerSummary, longestList?: number): string {
  const { total, ...statuses } = summary.answers;
  const counts = Object.entries(statuses).flatMap(([status, count]) =>
    count > 0 ? `${figure(count)} ${status.replaceAll("_", " ")}` : [],
  );
  const totals = [
    ...(summary.models[0] ? [`Model:    ${summary.models.join(", ")}`] : []),
    `Answers:  ${figure(total)} (${counts.join(", ")})`,
    `Usage:    ${describeUsage(summary.usage)}`,
    ...(summary.this_run ? [`This run: ${describeUsage(summary.this_run)}`] : []),
    ...(summary.stopped ? [`Stopped:  ${summary.stopped.message}`] : []),
  ];
  const Failures = summary.failures.map(
    ({ message, answers }) => `${message} (${figure(answers, "answer")})`,
  );
  const lists = { Failures, Warnings: summary.warnings, Notes: summary.notes };
  return formatLists(totals, lists, longestList);
}

async function holdsAnswers(folder: string): Promise<boolean> {
  const path = join(folder, FILES.jsonl);
  if (!existsSync(path)) return false;
  for await (const line of readLines(createReadStream(path)))
    if (!line.includes('"status":"failed"')) return true;
  return false;
}

/** Gives the results their names, and prints the summary. Any failed answer makes the exit code 1. */
export async function finishAnswers(
  out: OutputFolder,
  summary: AnswerSummary,
  asJson = false,
): Promise<void> {
  if (summary.answers.failed === summary.answers.total && (await holdsAnswers(out.path))) {
    summary.notes.push(
      `Nothing was answered, so the earlier results in ${out.path} stay as they were`,
    );
  } else {
    writeFileSync(out.stage(FILES.summary), formatSummary(summary));
    out.publish();
  }
  if (summary.answers.failed) process.exitCode = 1;
  await print(asJson ? `${JSON.stringify(summary)}\n` : formatSummary(summary, PRINTED_LIST_LINES));
}
