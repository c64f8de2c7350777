import { createReadStream, createWriteStream, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { formatCost, readLines, readValues, Tally, writeCsv, writeXlsx } from "@attache/answers";
import type { AnswerLine, ErrorInfo, Question, Usage } from "@attache/protocol";
import type { OutputFolder } from "../batch/output-folder.ts";
import { figure, formatLists, PRINTED_LIST_LINES } from "../command/format-lists.ts";
import { print } from "../command/print.ts";

const FILES = {
  jsonl: "answers.jsonl",
  csv: "answers.csv",
  xlsx: "answers.xlsx",
  summary: "summary.txt",
};
const PIECE_CHARACTERS = 65_536;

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
  const tally = new Tally();
  async function* text(): AsyncGenerator<string> {
    let piece = "";
    for await (const answer of answers) {
      tally.add(answer);
      piece += `${JSON.stringify(answer)}\n`;
      if (piece.length < PIECE_CHARACTERS) continue;
      yield piece;
      piece = "";
    }
    yield piece;
  }
  const path = out.stage(FILES.jsonl);
  await pipeline(text(), createWriteStream(path));
  const lines = () => readValues<AnswerLine>(createReadStream(path));
  const losses: string[] = [];
  if (tally.partlyFailed > 0)
    losses.push(
      `For ${figure(tally.partlyFailed, "answer")}, some calls got no usable reply, and the text may say more. [parts_failed]`,
    );
  await pipeline(writeCsv(questions, lines), createWriteStream(out.stage(FILES.csv)));
  await pipeline(
    writeXlsx(questions, lines, (loss) => losses.push(`${FILES.xlsx}: ${loss}`)),
    createWriteStream(out.stage(FILES.xlsx)),
  );
  return {
    models: [...tally.models],
    warnings: losses,
    answers: { total: tally.total, ...tally.statuses },
    usage: tally.usage,
    failures: Array.from(tally.failures, ([message, count]) => ({ message, answers: count })),
  };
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
  return formatLists(
    totals,
    { Failures, Warnings: summary.warnings, Notes: summary.notes },
    longestList,
  );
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
