import {
  type Answer,
  type AnswerLine,
  type AnswerStatus,
  type Question,
  readQuestionId,
} from "@attache/protocol";

/** The lines in order. It is called once for each sheet, so that none has to be kept. */
export type Lines = () => AsyncIterable<AnswerLine> | Iterable<AnswerLine>;

/** A status, with those questions apart that failed only because the run stopped before them. */
export type State = AnswerStatus | "not_asked";

/** What a cell of the first sheet says where there is no one answer. */
export const MARKS = {
  conflict: "[conflict]",
  not_found: "[not found]",
  not_found_in_excerpt: "[not found in excerpt]",
  failed: "[failed]",
  not_asked: "[not asked]",
};

export const isAnswer = (line: AnswerLine): line is Answer => "question" in line;

export function stateOf<Line extends AnswerLine>({ status, error }: Line) {
  return error?.code === "not_asked" ? "not_asked" : (status as Line["status"]);
}

export const titleOf = ({ name, question }: Pick<Question, "name" | "question">): string =>
  name ?? question;

/** Without the marks of a Markdown table, which a model copies along with a cell. */
export function withoutCellMarks(text: string): string {
  if (!/[|<]/.test(text)) return text;
  return text
    .replace(/^\|(?: *:?-{3,}:? *\|)+ *$\n?/gm, "")
    .replace(/^\|(?: +\|)* | \|(?: +\|)*$/gm, "")
    .replace(/ \|(?: +\|)* /g, "; ")
    .replace(/ ?<br ?\/?> ?/g, "\n")
    .replaceAll("\\|", "|");
}

const cleaned = (_key: string, value: unknown) =>
  typeof value === "string" ? withoutCellMarks(value) : value;

export function textOf(answer: unknown, type?: Question["type"], between = "; "): string {
  if (answer === null || answer === undefined) return "";
  if (typeof answer === "boolean" && type === "yes_no") return answer ? "Yes" : "No";
  if (typeof answer !== "object") return withoutCellMarks(String(answer));
  const isFlat =
    Array.isArray(answer) && answer.length > 0 && answer.every((item) => typeof item !== "object");
  return isFlat
    ? answer.map((item) => textOf(item)).join(between)
    : JSON.stringify(answer, cleaned);
}

/** A number stays one, so that a column of them can be summed. */
export function csvValueOf(answer: unknown, type?: Question["type"]): string | number {
  return typeof answer === "number" ? answer : textOf(answer, type);
}

/** What a workbook holds for an answer: numbers and dates that sort and add, and an item a line. */
export function cellValueOf(answer: unknown, type?: Question["type"]): string | number | Date {
  if (typeof answer === "number") return answer;
  if (type === "records" && Array.isArray(answer))
    return `${answer.length.toLocaleString("en-US")} ${answer.length === 1 ? "item" : "items"}`;
  // Excel counts its days wrongly before this one.
  const isDate = type === "date" && typeof answer === "string" && answer >= "1900-03-01";
  const date = isDate ? new Date(answer) : undefined;
  return date?.toJSON()?.startsWith(`${answer}T`) ? date : textOf(answer, type, "\n");
}

/** A person's answer, where there is one, or else the model's. */
export function finalAnswerOf({ answer, review }: Answer): unknown {
  return review?.answer === undefined ? answer : review.answer;
}

export const isReviewed = ({ review }: Answer): boolean =>
  !!review && (review.confirmed || review.answer !== undefined);

/** Each line that answers a question, with the indexes of its row and of that question. */
export async function* answersIn(
  lines: Lines,
): AsyncGenerator<[line: Answer, row: number, question: number]> {
  for await (const line of lines()) {
    const place = readQuestionId(line.custom_id);
    if (place && isAnswer(line)) yield [line, place.file, place.question];
  }
}
