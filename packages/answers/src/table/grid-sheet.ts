import type { Answer, Question } from "@attache/protocol";
import {
  answersIn,
  cellValueOf,
  finalAnswerOf,
  isReviewed,
  type Lines,
  MARKS,
  stateOf,
  textOf,
  titleOf,
} from "./cells.ts";
import { doubtsOf, findingsOf, listed, scaleOf, suggestionOf, unreadOf } from "./details.ts";
import { QUOTES, quoteRowsOf } from "./quotes-sheet.ts";
import { itemsOf } from "./records-sheet.ts";
import type { Cell, Sheet } from "./worksheet.ts";

/** These follow the questions' columns. */
export const LAST_COLUMNS = [
  { title: "to check", width: 60 },
  { title: "model", width: 20 },
];
const WIDTHS = { number: 18, date: 18, yes_no: 18, records: 18, choice: 22, text: 32, list: 32 };

function shownOf(line: Answer): Cell["value"] {
  const state = stateOf(line);
  const answer = finalAnswerOf(line);
  if (line.review?.answer !== undefined)
    return answer === null ? MARKS.not_found : cellValueOf(answer, line.type);
  if (state === "verified" || state === "unverified") return cellValueOf(answer, line.type);
  const sides =
    state === "conflict" ? findingsOf(line).map((each) => textOf(each.answer, line.type)) : [];
  return [...sides, MARKS[state]].join("\n");
}

/** Why a person should look at a cell. */
function faultsOf(line: Answer): string[] {
  if (line.status === "conflict") return ["Parts of the file gave different answers."];
  if (line.status === "failed")
    return stateOf(line) === "failed" ? [line.error?.message ?? "It failed."] : [];
  return doubtsOf(line);
}

function noteOf(line: Answer): string {
  const { review, formula, answer, type } = line;
  const suggestion = suggestionOf(line);
  const own = textOf(cellValueOf(answer, type === "date" ? undefined : type)) || "nothing";
  const parts = [
    review?.answer !== undefined
      ? `Corrected. The model answered: ${own}`
      : review?.confirmed && "Confirmed.",
    review?.note,
    line.status === "unverified" && "Unverified.",
    ...faultsOf(line),
    suggestion && `See instead: ${suggestion}`,
    ...new Set(line.evidence?.flatMap(scaleOf)),
    formula && `Formula: ${formula}`,
    ...unreadOf(line).map((unread) => `Unread: ${unread}`),
  ];
  return listed(parts.flatMap((part) => part || []));
}

function lastCellsOf(answers: Answer[]): Cell[] {
  const open = answers.filter((line) => !isReviewed(line));
  const faults = open.flatMap((line) => {
    const [first, ...rest] = faultsOf(line);
    const more = rest.length > 0 ? ` (and ${rest.length} more)` : "";
    return first ? `${titleOf(line)} [${line.status}]: ${first}${more}` : [];
  });
  const unread = [...new Set(open.flatMap(unreadOf))].map((each) => `Unread: ${each}`);
  const models = new Set(answers.flatMap(({ model }) => model ?? []));
  return [{ value: listed([...faults, ...unread]) }, { value: [...models].join(", ") }];
}

/** A row for each file and a column for each question. `sheets` names those of the records, by question. */
export function gridSheet(questions: Question[], lines: Lines, sheets: Map<number, string>): Sheet {
  async function* rows(): AsyncGenerator<(Cell | undefined)[]> {
    const nextRows = new Map<string, number>();
    function advance(sheet: string, count: number): Cell["link"] {
      const row = nextRows.get(sheet) ?? 2;
      nextRows.set(sheet, row + count);
      return count > 0 ? { sheet, row } : undefined;
    }
    let row: { index: number; answers: Answer[]; cells: (Cell | undefined)[] } | undefined;
    const finish = ({ answers, cells }: NonNullable<typeof row>) => [
      { value: answers[0]?.file ?? "" },
      ...cells,
      ...lastCellsOf(answers),
    ];
    for await (const [line, index, question] of answersIn(lines)) {
      if (row?.index !== index) {
        if (row) yield finish(row);
        row = { index, answers: [], cells: questions.map(() => undefined) };
      }
      const quotes = advance(QUOTES, quoteRowsOf(line).length);
      const records = sheets.get(question);
      const link = (records && advance(records, itemsOf(line).length)) || quotes;
      const look = isReviewed(line) ? "reviewed" : stateOf(line);
      row.answers.push(line);
      if (question < questions.length)
        row.cells[question] = { value: shownOf(line), look, link, note: noteOf(line) };
    }
    if (row) yield finish(row);
  }
  const columns = questions.map((each) => ({
    title: titleOf(each),
    width: Math.max(WIDTHS[each.type ?? "text"], Math.min(32, titleOf(each).length / 2)),
    note: [each.name && each.question, each.unit && `In ${each.unit}.`].filter(Boolean).join("\n"),
  }));
  const all = [{ title: "file", width: 36 }, ...columns, ...LAST_COLUMNS];
  return { name: "Answers", columns: all, rows: rows() };
}
