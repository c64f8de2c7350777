import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { answerText, clip, readGrid, readValues, type Score, scoreAnswers } from "@attache/answers";
import { type AnswerLine, AttacheError } from "@attache/protocol";
import { UsageError } from "@attache/runtime/usage-error";
import { figure, formatLists } from "../command/format-lists.ts";
import { print } from "../command/print.ts";

export interface ScoreFlags {
  encoding?: string;
  json?: boolean;
}

const LONGEST_VALUE = 80;

function shareOf({ agreed, compared }: Pick<Score, "agreed" | "compared">): string {
  // Rounded down, so that only full agreement is 100%.
  return `${figure(agreed)} of ${figure(compared)} (${Math.floor((100 * agreed) / compared)}%)`;
}

function shown(value: unknown): string {
  const text = answerText(value, "yes_no");
  return text === "" ? "nothing" : `"${clip(text, LONGEST_VALUE)}"`;
}

function formatScore(score: Score): string {
  const words = (status: string) => status.replaceAll("_", " ");
  const width = shareOf({ agreed: score.compared, compared: score.compared }).length;
  return formatLists(
    [
      ...(score.models.length > 0 ? [`Model:  ${score.models.join(", ")}`] : []),
      `Agreed: ${shareOf(score)}`,
    ],
    {
      "By question": score.by_question.map(
        (each) => `${shareOf(each).padEnd(width)}  ${each.question}`,
      ),
      "By status": score.by_status.map(
        (each) => `${shareOf(each).padEnd(width)}  ${words(each.status)}`,
      ),
      Differences: score.differences.map(
        ({ file, question, status, answer, known }) =>
          `${file}, ${question}: answered ${shown(answer)} (${words(status)}), known ${shown(known)}`,
      ),
      "Not compared": score.skipped,
    },
  );
}

export async function score(folder: string, knownPath: string, flags: ScoreFlags): Promise<void> {
  const path = join(folder, "answers.jsonl");
  if (!existsSync(path))
    throw new UsageError(
      `${folder} has no answers.jsonl. Give the --out of attache ask or attache collect.`,
    );
  const bytes = await readFile(knownPath).catch(({ code }) => {
    throw new UsageError(`${knownPath} cannot be read (${code}).`);
  });
  const lines = () => readValues<AnswerLine>(createReadStream(path));
  const result = await readGrid(bytes, flags.encoding)
    .then((grid) => scoreAnswers(lines, grid))
    .catch((error) => {
      if (error instanceof SyntaxError)
        throw new UsageError(`${path} is damaged (${error.message}).`);
      throw error instanceof AttacheError
        ? new UsageError(`${knownPath}: ${error.message}`)
        : error;
    });
  await print(flags.json ? `${JSON.stringify(result)}\n` : formatScore(result));
}
