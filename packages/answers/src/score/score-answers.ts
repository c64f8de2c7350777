import type { Cells } from "@attache/parser/read-cells";
import type { Answer, Question } from "@attache/protocol";
import { type Conventions, conventionsOf } from "../check/values/conventions.ts";
import { invalid } from "../faults.ts";
import { entryOf } from "../maps.ts";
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
  differences: (Pick<Answer, "file" | "question" | "answer"> & {
    status: string;
    known: KnownCell;
  })[];
  /** What was not compared, and why. */
  skipped: string[];
}

const EXAMPLES: Record<string, string> = {
  number: "is no number, or could be two. Write it as 1250, or as 1.2500",
  date: "is no date, or could be two. Write it as 2024-03-31",
  yes_no: "is neither yes nor no",
  records: "is no count of items",
};

/** How a column spells its values. `1.250` and `03/04/2024` are read by the cells around them. */
function conventionsOfColumn({ cells }: Known, question: number): Conventions {
  const textOf = (some: Known["cells"]) =>
    `| ${some.flatMap(({ value }) => (typeof value === "string" && !/\p{L}{4}/u.test(value) ? value : [])).join(" | ")} |`;
  const own = textOf(cells.filter((cell) => cell.question === question));
  return { ...conventionsOf(own, textOf(cells)), language: undefined };
}

/** Compares a run's answers with a grid of known ones, which is laid out as its workbook's first sheet. */
export async function scoreAnswers(lines: Lines, grid: Cells): Promise<Score> {
  const files: string[] = [];
  const questions: Question[] = [];
  for await (const [{ file, name, question }, row, index] of answersIn(lines))
    [files[row], questions[index]] = [file, { name, question }];
  if (files.length === 0) throw invalid("The run has no answers to questions.");
  const known = readKnown(grid, files, questions);
  const values = new Map(known.cells.map((cell) => [`${cell.row} ${cell.question}`, cell.value]));
  const conventions = new Map<number, Conventions>();
  const models = new Set<string>();
  const score: Count = { compared: 0, agreed: 0 };
  const byQuestion: Score["by_question"] = [];
  const differences: Score["differences"] = [];
  const { skipped } = known;
  const byStatus = new Map<string, Score["by_status"][number]>();
  for await (const [line, row, index] of answersIn(lines)) {
    const value = values.get(`${row} ${index}`);
    if (value === undefined) continue;
    const { file, answer, model, type = "" } = line;
    const [question, status] = [titleOf(line), stateOf(line)];
    const spelling = entryOf(conventions, index, () => conventionsOfColumn(known, index));
    const agreement = agrees(line, value, spelling);
    if (agreement === "unknown") continue;
    if (agreement === "unreadable" || status === "not_asked") {
      const fault =
        agreement === "unreadable"
          ? `"${value}" ${EXAMPLES[type] ?? "is no JSON"}`
          : "It was not asked";
      skipped.push(`${file}, ${question}: ${fault}.`);
      continue;
    }
    byQuestion[index] ??= { question, compared: 0, agreed: 0 };
    const ofStatus = entryOf(byStatus, status, () => ({ status, compared: 0, agreed: 0 }));
    for (const count of [score, byQuestion[index], ofStatus]) {
      count.compared++;
      count.agreed += Number(agreement);
    }
    if (model) models.add(model);
    if (!agreement) differences.push({ file, question, status, answer, known: value });
  }
  const cause = skipped[0] ?? "Every cell is blank.";
  if (score.compared === 0) throw invalid(`There is no known answer to compare. ${cause}`);
  const by_status = [...byStatus.values()].sort((one, other) => other.compared - one.compared);
  const by_question = byQuestion.filter(Boolean);
  return { models: [...models], ...score, by_question, by_status, differences, skipped };
}
