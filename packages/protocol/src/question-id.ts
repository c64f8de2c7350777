/** Eleven letters and digits, as `f00012q0003`: the strictest provider's form, and never a number. */
export function questionIdOf(fileIndex: number, questionIndex: number): string {
  return `f${String(fileIndex + 1).padStart(5, "0")}q${String(questionIndex + 1).padStart(4, "0")}`;
}

/** The indexes, from 0, of the file and the question that such an id names. */
export function readQuestionId(id: string): { file: number; question: number } | undefined {
  const [, file, question] = /^f(\d{5,})q(\d{4,})$/.exec(id) ?? [];
  return file ? { file: Number(file) - 1, question: Number(question) - 1 } : undefined;
}
