import type { Answer, AnswerStatus, BatchQuestions } from "@attache/client";

/** Indexes into a batch's `rows` and `columns`. The headings of both are at -1. */
export interface Cell {
  row: number;
  column: number;
}

/** What a cell shows of its state. A person's word comes before the check's. */
export type Mark = AnswerStatus | "confirmed" | "corrected";

/** The cells of a mark, those that wait for a person, or the rows with an unreadable file. */
export type Filter = Mark | "open" | "unreadable";

export interface AnswerTable extends BatchQuestions {
  /** By row, then by column. It is changed in place: a copy would cost more than the drawing. */
  answers: (Answer | undefined)[][];
}

const NEEDS_A_LOOK = new Set<Mark | undefined>([
  "unverified",
  "conflict",
  "not_found_in_excerpt",
  "failed",
]);

export const isCorrected = (answer: Answer | undefined): boolean =>
  answer?.review?.answer !== undefined;

/** The answer that holds: a person's, or else the model's. Of a conflict's answers, none does. */
export function heldAnswer(answer: Answer | undefined): unknown {
  if (isCorrected(answer)) return answer?.review?.answer;
  return answer?.status === "conflict" ? null : (answer?.answer ?? null);
}

export function unreadableIn({ rows, file_states }: BatchQuestions, row: number): number[] {
  return rows[row]?.files.filter((file) => file_states[file]?.status === "failed") ?? [];
}

export function isUnreadable(table: BatchQuestions, row: number): boolean {
  return unreadableIn(table, row).length === table.rows[row]?.files.length;
}

/** None for a cell that was never asked, so that an unreadable file counts once, as a file. */
export function markAt(table: AnswerTable, { row, column }: Cell): Mark | undefined {
  const answer = table.answers[row]?.[column];
  if (isCorrected(answer)) return "corrected";
  if (answer?.review?.confirmed) return "confirmed";
  if (answer?.status !== "failed") return answer?.status;
  return answer.error?.code === "not_asked" || isUnreadable(table, row) ? undefined : "failed";
}

export function matches(table: AnswerTable, cell: Cell, filter: Filter): boolean {
  if (filter === "unreadable") return cell.column < 0 && unreadableIn(table, cell.row).length > 0;
  const mark = markAt(table, cell);
  return filter === "open" ? NEEDS_A_LOOK.has(mark) : mark === filter;
}

/** How many cells each mark has, and how many of them need a look. */
export function countMarks(table: AnswerTable): Partial<Record<Filter, number>> {
  const counts: Partial<Record<Filter, number>> = {};
  for (let row = 0; row < table.rows.length; row++) {
    for (let column = 0; column < table.columns.length; column++) {
      const mark = markAt(table, { row, column });
      if (mark) counts[mark] = (counts[mark] ?? 0) + 1;
      if (NEEDS_A_LOOK.has(mark)) counts.open = (counts.open ?? 0) + 1;
    }
  }
  return counts;
}
