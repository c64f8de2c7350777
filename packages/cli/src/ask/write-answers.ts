import { createReadStream, createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { formatCost, readValues, Tally, writeCsv, writeXlsx } from "@attache/answers";
import type { AnswerLine, ErrorInfo, Usage } from "@attache/protocol";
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
  questions: string[] | undefined,
  answers: AsyncIterable<AnswerLine>,
): Promise<Pick<AnswerSummary, "answers" | "usage" | "failures">> {
  const tally = new Tally();
  async function* text(): AsyncGenerator<string> {
    let piece = "";
    for await (const answer of answers) {
      tally.add(answer);
      piece += `${JSON.stringify(withoutSpans(answer))}\n`;
      if (piece.length < PIECE_CHARACTERS) continue;
      yield piece;
      piece = "";
    }
    yield piece;
  }
  const path = out.stage(FILES.jsonl);
  await pipeline(text(), createWriteStream(path));
  const lines = () => readValues<AnswerLine>(createReadStream(path));
  const asked = questions?.map((question) => ({ question }));
  await pipeline(writeCsv(asked, lines), createWriteStream(out.stage(FILES.csv)));
  await pipeline(writeXlsx(asked, lines), createWriteStream(out.stage(FILES.xlsx)));
  return {
    answers: { total: tally.total, ...tally.statuses },
    usage: tally.usage,
    failures: Array.from(tally.failures, ([message, count]) => ({ message, answers: count })),
  };
}

/** They point into a text that only a server can show. */
function withoutSpans(line: AnswerLine): object {
  if (!("question" in line)) return line;
  const candidates = line.candidates?.map(({ spans: _spans, ...rest }) => rest);
  return Object.assign({}, line, { spans: undefined, candidates });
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

/** Gives the results their names, and prints the summary. Any failed answer makes the exit code 1. */
export async function finishAnswers(
  out: OutputFolder,
  summary: AnswerSummary,
  asJson = false,
): Promise<void> {
  writeFileSync(out.stage(FILES.summary), formatSummary(summary));
  out.publish();
  if (summary.answers.failed) process.exitCode = 1;
  await print(asJson ? `${JSON.stringify(summary)}\n` : formatSummary(summary, PRINTED_LIST_LINES));
}
