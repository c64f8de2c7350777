import {
  type Answer,
  type AnswerLine,
  type AnswerStatus,
  describeLocation,
  type Finding,
  readQuestionId,
} from "@attache/protocol";

/** The lines in order. It is called once for each sheet, so that none has to be kept. */
export type Lines = () => AsyncIterable<AnswerLine> | Iterable<AnswerLine>;

export const DETAIL_COLUMNS = [
  "file",
  "question",
  "status",
  "answer",
  "quote",
  "location",
  "note",
  "custom_id",
];
export const PLAIN_COLUMNS = ["custom_id", "status", "answer", "note"];

export const isAnswer = (line: AnswerLine): line is Answer => "question" in line;

export function textOf(answer: unknown): string {
  if (answer === null || answer === undefined) return "";
  if (typeof answer !== "object") return String(answer);
  const isFlat =
    Array.isArray(answer) && answer.length > 0 && answer.every((item) => typeof item !== "object");
  return isFlat ? answer.join("; ") : JSON.stringify(answer);
}

/** A number stays one, so that a column of them can be summed. */
const cellOf = (answer: unknown) => (typeof answer === "number" ? answer : textOf(answer));

/** A line's rows under `DETAIL_COLUMNS` or `PLAIN_COLUMNS`: one, or one for each side of a conflict. */
export function detailRows(line: AnswerLine): (string | number)[][] {
  const { custom_id, status, error } = line;
  if (!isAnswer(line)) return [[custom_id, status, line.answer ?? "", error?.message ?? ""]];
  const notes = [error ?? [], line.warnings ?? []].flat().map(({ message }) => message);
  return (line.candidates ?? [line]).map(({ answer, quote, location }: Finding) => {
    const missing =
      answer !== null && !location
        ? [quote ? "The quote is not in the file." : "No quote was given."]
        : [];
    const place = location ? describeLocation(location) : "";
    return [
      line.file,
      line.question,
      status,
      cellOf(answer),
      quote ?? "",
      place,
      [...missing, ...notes].join(" "),
      custom_id,
    ];
  });
}

/** Every status but `verified` is in the words too, since colours are lost in a copy or in print. */
export function gridCell({ status, answer, candidates = [] }: Answer): string | number {
  const cells: Record<AnswerStatus, string | number> = {
    verified: cellOf(answer),
    unverified: `${textOf(answer)} [unverified]`,
    conflict: `${candidates.map((each) => textOf(each.answer)).join(" | ")} [conflict]`,
    not_found: "[not found]",
    not_found_in_excerpt: "[not found in excerpt]",
    failed: "[failed]",
  };
  return cells[status];
}

/** The answers of each file, by the question's index. */
export async function* gridRows(
  lines: Lines,
): AsyncGenerator<{ file: string; answers: (Answer | undefined)[] }> {
  let row: { index?: number; file: string; answers: (Answer | undefined)[] } | undefined;
  for await (const line of lines()) {
    const place = readQuestionId(line.custom_id);
    if (!place || !isAnswer(line)) continue;
    if (row?.index !== place.file) {
      if (row) yield row;
      row = { index: place.file, file: line.file, answers: [] };
    }
    row.answers[place.question] = line;
  }
  if (row) yield row;
}
