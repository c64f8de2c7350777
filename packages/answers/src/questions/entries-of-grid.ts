import type { Cells } from "@attache/parser/read-cells";
import { questionSchema } from "@attache/protocol";
import { invalid } from "../faults.ts";

/** A question as it was written, with the words that lead a person to it. */
export interface Entry {
  place: string;
  given: unknown;
}

const COLUMNS = Object.keys(questionSchema.shape);
const SYNONYMS: Record<string, string> = {
  questions: "question",
  prompt: "question",
  frage: "question",
  pregunta: "question",
  column: "name",
  label: "name",
  typ: "type",
  "answer type": "type",
  units: "unit",
  options: "choices",
};
/** Columns that people keep for themselves. Any other may be a misspelt one of ours. */
const REMARK = /^(?:#|id|no\.?|nr\.?|notes?|comments?|remarks?|category|section|topic|owner)$/;

function columnOf(title: unknown): string {
  const name = String(title).trim().toLowerCase();
  return Object.hasOwn(SYNONYMS, name) ? (SYNONYMS[name] as string) : name;
}

/** Whether a row names the columns: the question's, or two others of ours. */
export function isHeader(row: unknown[]): boolean {
  const names = row.map(columnOf).filter(Boolean);
  const ours = names.filter((name) => COLUMNS.includes(name));
  // "For each item give the name, type, unit" is a question.
  const isProse = names.some((name) => name.endsWith("?")) || /\s\S+\s/.test(names[0] ?? "");
  return !isProse && (ours.includes("question") || ours.length > 1);
}

/** A workbook may have a cover, or notes, on other sheets. */
export function sheetOfQuestions(sheets: Cells[]): Cells {
  const filled = (row: unknown[]) => row.filter((cell) => String(cell).trim());
  const namesQuestion = (row: unknown[]) => isHeader(row) && row.map(columnOf).includes("question");
  // From the surest sign to the weakest.
  const signs = [
    (row: unknown[]) => namesQuestion(row) && filled(row).length > 1,
    namesQuestion,
    (row: unknown[]) => filled(row).length > 0,
  ];
  const [first = [], second] =
    signs.map((sign) => sheets.filter((rows) => rows.some(sign))).find(([one]) => one) ?? [];
  if (!second) return first;
  const [one, other] = [first, second].map((rows) => sheets.indexOf(rows) + 1);
  const message = `Sheets ${one} and ${other} may both hold the questions. Give just one sheet a column headed "question".`;
  throw invalid(message);
}

const refuse = (row: number, fault: string) => invalid(`Row ${row}: ${fault}`);

/** One entry for each row under the header. A sheet of one column needs no header. */
export function entriesOfGrid(cells: Cells): Entry[] {
  const rows = cells
    .map((row, at) => ({ number: at + 1, values: row.map((value) => String(value).trim()) }))
    .filter(({ values }) => values.some(Boolean));
  const headers = rows.filter(({ values }) => isHeader(values));
  // "Questions" alone may be a title above the real header.
  const header = headers.find(({ values }) => values.filter(Boolean).length > 1) ?? headers[0];
  const columns = header?.values.map(columnOf);
  const allowed = `The columns are ${COLUMNS.join(", ")}.`;
  const stranger = columns?.find((name) => name && !COLUMNS.includes(name) && !REMARK.test(name));
  if (header && stranger) throw refuse(header.number, `"${stranger}" is no column. ${allowed}`);
  if (header && !columns?.includes("question"))
    throw refuse(header.number, 'No column is headed "question".');
  const twice = COLUMNS.find((name) => columns?.indexOf(name) !== columns?.lastIndexOf(name));
  if (header && twice) throw refuse(header.number, `Two columns are headed "${twice}".`);
  const astray = rows.find(({ values }) => values.some((value) => value.endsWith("?")));
  if (header && astray && astray.number < header.number)
    throw refuse(
      astray.number,
      `A question stands above the header, which is row ${header.number}.`,
    );

  const body = rows.filter(({ number }) => number > (header?.number ?? 0));
  return body.flatMap(({ number, values }): Entry[] => {
    const place = `Row ${number}`;
    const filled = values.filter(Boolean);
    if (!columns) {
      if (filled.length === 1) return [{ place, given: filled[0] }];
      throw refuse(number, `It has several cells, but no row above names them. ${allowed}`);
    }
    if (values.join() === header?.values.join()) return [];
    if (values.some((value, at) => value && !columns[at]))
      throw refuse(number, "A value stands under no heading. Quote a cell that holds a separator.");
    const own = columns.flatMap((name, at) =>
      values[at] && COLUMNS.includes(name) ? [[name, values[at]]] : [],
    );
    return own.length > 0 ? [{ place, given: Object.fromEntries(own) }] : [];
  });
}
