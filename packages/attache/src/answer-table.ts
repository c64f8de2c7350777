import { buffer } from "node:stream/consumers";
import { type Answer, type Question, readQuestionId } from "@attache/protocol";

/**
 * The spreadsheet of some answers, which must be in the order that `ask` gave them.
 *
 * @example await writeFile("answers.xlsx", await answerTable(answers, "xlsx"));
 */
export async function answerTable(
  answers: readonly Answer[],
  format: "xlsx" | "csv",
): Promise<Uint8Array> {
  const { writeCsv, writeXlsx } = await import("@attache/answers");
  const questions: Question[] = [];
  for (const { custom_id, question, name, type } of answers)
    questions[readQuestionId(custom_id)?.question ?? 0] = { question, name, type };
  const columns = Array.from(questions, (question = { question: "" }) => question);
  return buffer((format === "csv" ? writeCsv : writeXlsx)(columns, () => answers));
}
