import type { Cells } from "@attache/parser/read-cells";
import { AttacheError, type Question } from "@attache/protocol";
import { type Conventions, conventionsOf } from "../check/values/conventions.ts";
import { answersIn, type Lines, stateOf, titleOf } from "../table/cells.ts";
import { agrees } from "./agrees.ts";
import { type Known, type KnownCell, readKnown } from "./read-known.ts";

export interface Count {
  compared: number;
  agreed: number;
}

/** `attache score --json` prints it as it is. */
export interface Score extends Count {
  models: string[];
  by_question: (Count & { question: string })[];
  by_status: (Count & { status: string })[];
  differences: {
    file: string;
    question: string;
    status: string;
    answer: unknown;
    known: KnownCell;
  }[];
  /** What was not compared, and why. */
  skipped: string[];
}

const EXAMPLES: Record<string, string> = {
  number: "is no number, or could be two. Write it as 1250.5",
  date: "is no date, or could be two. Write it as 2024-03-31",
  yes_no: "is neither yes nor no",
  records: "is no count of items",
};

/** How a column spells its values. `1.250` and `03/04/2024` are read by the cells around them. */
function conventionsOfColumn({ cells }: Known, question: number): Conventions {
  const textOf = (some: Known["cells"]) =>
    `| ${some.flatMap(({ value }) => (typeof value === "string" && !/\p{L}{4}/u.test(value) ? value : [])).join(" | ")} |`;
  const { decimalMark, isDayFirst } = conventionsOf(
    textOf(cells.filter((cell) => cell.question === question)),
    textOf(cells),
  );
  return { language: undefined, isDayFirst, decimalMark: () => decimalMark() ?? "." };
}

/** Compares a run's answers with a grid of known ones, which is laid out as its workbook's first sheet. */
export async function scoreAnswers(lines: Lines, grid: Cells): Promise<Score> {
  const files: string[] = [];
  const questions: Question[] = [];
  for await (const [{ file, name, question }, row, index] of answersIn(lines))
    [files[row], questions[index]] = [file, { name, question }];
  if (files.length === 0)
    throw new AttacheError("invalid_request", "The run has no answers to questions.");
  const known = readKnown(grid, files, questions);
  const values = new Map(
    known.cells.map(({ row, question, value }) => [`${row} ${question}`, value]),
  );
  const conventions = new Map<number, Conventions>();
  const models = new Set<string>();
  const score: Score = {
    models: [],
    compared: 0,
    agreed: 0,
    by_question: [],
    by_status: [],
    differences: [],
    skipped: known.skipped,
  };
  const byStatus = new Map<string, Score["by_status"][number]>();
  for await (const [line, row, index] of answersIn(lines)) {
    const value = values.get(`${row} ${index}`);
    if (value === undefined) continue;
    const { file, answer, model, type = "" } = line;
    const [question, status] = [titleOf(line), stateOf(line)];
    if (!conventions.has(index)) conventions.set(index, conventionsOfColumn(known, index));
    const agreement = agrees(line, value, conventions.get(index) as Conventions);
    if (agreement === "unknown") continue;
    if (agreement === "unreadable" || status === "not_asked") {
      const fault =
        agreement === "unreadable"
          ? `"${value}" ${EXAMPLES[type] ?? "is no JSON"}`
          : "It was not asked";
      score.skipped.push(`${file}, ${question}: ${fault}.`);
      continue;
    }
    score.by_question[index] ??= { question, compared: 0, agreed: 0 };
    const ofStatus = byStatus.get(status) ?? { status, compared: 0, agreed: 0 };
    byStatus.set(status, ofStatus);
    for (const count of [score, score.by_question[index], ofStatus]) {
      count.compared++;
      count.agreed += Number(agreement);
    }
    if (model) models.add(model);
    if (!agreement) score.differences.push({ file, question, status, answer, known: value });
  }
  if (score.compared === 0)
    throw new AttacheError(
      "invalid_request",
      `There is no known answer to compare. ${score.skipped[0] ?? "Every cell is blank."}`,
    );
  const by_status = [...byStatus.values()].sort((one, other) => other.compared - one.compared);
  return {
    ...score,
    models: [...models],
    by_question: score.by_question.filter(Boolean),
    by_status,
  };
}
