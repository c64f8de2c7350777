import { ANSWER_STATUSES, type AnswerStatus, type Question } from "@attache/protocol";
import {
  DETAIL_COLUMNS,
  detailRows,
  gridCell,
  gridRows,
  type Lines,
  PLAIN_COLUMNS,
} from "./cells.ts";
import { type Cell, type Sheet, writeWorkbook } from "./workbook.ts";

const KEY: Record<AnswerStatus, [colour: string, meaning: string]> = {
  verified: [
    "D5F0DA",
    "The quote is in the file. That does not prove the answer right: read the quote.",
  ],
  unverified: ["FFF0B3", "There is an answer, but its quote is not in the file."],
  conflict: ["FBD5B5", "Parts of the file gave different answers. All are listed."],
  not_found: ["EFEFEF", "The model saw the whole file, and found no answer."],
  not_found_in_excerpt: [
    "DDE8F6",
    "The model saw only part of the file, and found no answer there.",
  ],
  failed: ["F8C9CC", "There is no answer. The note on the Quotes sheet says why."],
};
const WIDTHS: Record<string, number> = {
  file: 36,
  question: 40,
  answer: 40,
  quote: 70,
  location: 30,
  note: 50,
};

const fillOf = (status: string) => ANSWER_STATUSES.indexOf(status as AnswerStatus);
const columnsOf = (titles: string[]) =>
  titles.map((title) => ({ title, width: WIDTHS[title] ?? 20 }));

async function* grid(lines: Lines): AsyncGenerator<(Cell | undefined)[]> {
  let quoteRow = 2;
  for await (const { file, answers } of gridRows(lines)) {
    const cells = Array.from(answers, (answer) => {
      if (!answer) return undefined;
      const link = `Quotes!E${quoteRow}`;
      quoteRow += answer.candidates?.length ?? 1;
      return { value: gridCell(answer), fill: fillOf(answer.status), link };
    });
    yield [{ value: file }, ...cells];
  }
}

function detailSheet(name: string, titles: string[], lines: Lines): Sheet {
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const line of lines()) {
      const fill = fillOf(line.status);
      for (const row of detailRows(line))
        yield row.map((value, at) => (titles[at] === "status" ? { value, fill } : { value }));
    }
  }
  return { name, columns: columnsOf(titles), rows: rows() };
}

/** A grid of files by questions, then each quote. Without questions, the lines are plain ones. */
export function writeXlsx(
  questions: Question[] | undefined,
  lines: Lines,
  _onLoss?: (message: string) => void,
): AsyncGenerator<Uint8Array> {
  const fills = ANSWER_STATUSES.map((status) => KEY[status][0]);
  if (!questions) return writeWorkbook([detailSheet("Answers", PLAIN_COLUMNS, lines)], fills);
  const columns = [
    ...columnsOf(["file"]),
    ...questions.map(({ name, question }) => ({ title: name ?? question, width: 32 })),
  ];
  const key: Sheet = {
    name: "Key",
    columns: [...columnsOf(["status"]), { title: "meaning", width: 80 }],
    rows: ANSWER_STATUSES.map((status, fill) => [
      { value: status, fill },
      { value: KEY[status][1] },
    ]),
  };
  return writeWorkbook(
    [
      { name: "Answers", columns, rows: grid(lines) },
      detailSheet("Quotes", DETAIL_COLUMNS, lines),
      key,
    ],
    fills,
  );
}
