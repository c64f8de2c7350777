import type { Answer, Field, Question } from "@attache/protocol";
import { groupBy } from "../maps.ts";
import { answersIn, cellValueOf, finalAnswerOf, isReviewed, type Lines } from "./cells.ts";
import { evidenceText, placeOf, quoteOf } from "./details.ts";
import { byItem, columnsOf } from "./quotes-sheet.ts";
import type { Cell } from "./worksheet.ts";

type Item = Record<string, unknown>;

const LAST_COLUMNS = ["status", "location", "evidence", "note", "model"];
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

export function itemsOf(line: Answer): Item[] {
  const answer = finalAnswerOf(line);
  return Array.isArray(answer) ? answer.map(Object) : [];
}

/** For a caller that has only the lines: the fields as their items show them. */
async function fieldsIn(lines: Lines, question: number): Promise<Field[]> {
  const types = new Map<string, Field["type"]>();
  for await (const [line, , index] of answersIn(lines)) {
    for (const [name, value] of index === question ? itemsOf(line).flatMap(Object.entries) : []) {
      const type =
        typeof value === "boolean" ? "yes_no" : ISO_DATE.test(value) ? "date" : undefined;
      types.set(name, types.get(name) ?? type);
    }
  }
  return Array.from(types, ([name, type]) => ({ name, type }));
}

function* rowsOf(line: Answer, fields: Field[]): Generator<Cell[]> {
  const [evidence, doubts] = [byItem(line.evidence), byItem(line.doubts)];
  // A corrected list keeps the evidence of the items that were left as they were.
  const isCorrected = line.review?.answer !== undefined;
  const keyOf = (item: Item) => JSON.stringify(fields.map(({ name }) => item[name]));
  const given: Item[] = isCorrected && Array.isArray(line.answer) ? line.answer : [];
  const own = groupBy([...given.keys()], (at) => keyOf(given[at] as Item));
  for (const [at, item] of itemsOf(line).entries()) {
    const index = isCorrected ? (own.get(keyOf(item))?.shift() ?? -1) : at;
    const [quotes = [], faults = []] = [evidence.get(index), doubts.get(index)];
    const status = isReviewed(line) ? "reviewed" : faults.length > 0 ? "unverified" : "verified";
    const notes = [...faults, ...(doubts.get(undefined) ?? [])].map(({ message }) => message);
    yield [
      { value: line.file },
      ...fields.map(({ name, type }) => ({ value: cellValueOf(item[name], type) })),
      { value: status, look: status },
      { value: placeOf(quotes[0]?.location) },
      { value: quotes.map((each) => evidenceText(each) || quoteOf(each.quote)).join("\n") },
      { value: notes.join("\n") },
      { value: line.model ?? "" },
    ];
  }
}

/** A row for each item that a `records` question found, with its file and its place. */
export async function recordsSheet(name: string, question: Question, index: number, lines: Lines) {
  const fields = question.fields ?? (await fieldsIn(lines, index));
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const [line, , own] of answersIn(lines))
      if (own === index) yield* rowsOf(line, fields);
  }
  const columns = fields.map(({ name, type = "text", unit }) => ({
    title: name,
    width: type === "text" ? 30 : 14,
    note: unit && `In ${unit}.`,
  }));
  const all = [...columnsOf(["file"]), ...columns, ...columnsOf(LAST_COLUMNS)];
  return { name, columns: all, rows: rows() };
}
