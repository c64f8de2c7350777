import type { Question } from "@attache/protocol";
import { type Lines, titleOf } from "./cells.ts";
import { PLAIN_COLUMNS, plainRow } from "./details.ts";
import { gridSheet } from "./grid-sheet.ts";
import { cellsOf, columnsOf, QUOTES, quotesSheet } from "./quotes-sheet.ts";
import { recordsSheet } from "./records-sheet.ts";
import { writeWorkbook } from "./workbook.ts";
import { MEANINGS } from "./workbook-styles.ts";
import type { Cell, Sheet } from "./worksheet.ts";

const LONGEST_SHEET_NAME = 31;

const KEY: Sheet = {
  name: "Key",
  columns: [
    { title: "status", width: 22 },
    { title: "meaning", width: 90 },
  ],
  rows: MEANINGS.map(({ name, meaning }) => [{ value: name, look: name }, { value: meaning }]),
};

/** For each `records` question by its index, a name that Excel allows and no other sheet has. */
function sheetNamesOf(questions: Question[]): Map<number, string> {
  const names = new Map<number, string>();
  // Excel keeps "History" for itself.
  const taken = new Set(
    ["Answers", QUOTES, KEY.name, "History", ""].map((name) => name.toLowerCase()),
  );
  for (const [index, question] of questions.entries()) {
    if (question.type !== "records") continue;
    const title = titleOf(question)
      .replace(/[\s\p{C}[\]:*?/\\']+/gu, " ")
      .trim();
    const start = (length: number) => title.slice(0, length).toWellFormed().trim();
    const cut = (ending: string) => (start(LONGEST_SHEET_NAME - ending.length) + ending).trim();
    let name = cut("");
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = cut(` (${count})`);
    taken.add(name.toLowerCase());
    names.set(index, name);
  }
  return names;
}

async function* plainRows(lines: Lines): AsyncGenerator<Cell[]> {
  for await (const line of lines()) yield cellsOf(plainRow(line), PLAIN_COLUMNS);
}

async function sheetsOf(questions: Question[] | undefined, lines: Lines): Promise<Sheet[]> {
  if (!questions)
    return [{ name: "Answers", columns: columnsOf(PLAIN_COLUMNS), rows: plainRows(lines) }];
  const names = sheetNamesOf(questions);
  const records: Sheet[] = [];
  for (const [index, name] of names)
    records.push(await recordsSheet(name, questions[index] as Question, index, lines));
  return [gridSheet(questions, lines, names), quotesSheet(lines), ...records, KEY];
}

/**
 * A grid of files by questions, then each quote, then a sheet for each `records` question. Without
 * questions, the lines are plain ones. `onLoss` is told what did not fit Excel's limits.
 */
export async function* writeXlsx(
  questions: Question[] | undefined,
  lines: Lines,
  onLoss: (message: string) => void = () => {},
): AsyncGenerator<Uint8Array> {
  yield* writeWorkbook(await sheetsOf(questions, lines), onLoss);
}
