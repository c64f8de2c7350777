import type { Cells } from "@attache/parser/read-cells";
import { AttacheError, type Question } from "@attache/protocol";
import { invalid } from "../faults.ts";
import { type JsonSchema, validatorOf } from "./answer-schema.ts";
import { type Entry, entriesOfGrid, isHeader, sheetOfQuestions } from "./entries-of-grid.ts";
import { readText } from "./read-text.ts";
import { toQuestion } from "./to-question.ts";

export interface QuestionSource {
  /** That of the questions with neither a type nor a schema. */
  schema?: JsonSchema | undefined;
  encoding?: string | undefined;
  /** A `.json` or `.csv` file is never taken for lines of text. */
  filename?: string | undefined;
  /** For a caller that does not trust the workbook, and reads it in another process. */
  readWorkbook?(bytes: Uint8Array): Promise<Cells[]>;
}

const OPENS_AS_JSON = /^\s*(?:\[\s*["{\]]|\{\s*")/;
/** As a chat's answer is copied. The lines stay, so that rows keep their numbers. */
const FENCE = /^```\w*[ \t]*$/gm;
const LINE_END = /\r\n|[\r\n\x85\u2028\u2029]/;
const SEPARATOR = /[\t;,|]/;
const MOST_TITLE_LINES = 20;
/** A `custom_id` has four digits for the question. */
const MOST_QUESTIONS = 9999;

const refuse = (message: string) => invalid(message, "questions");

const entriesOfList = (list: readonly unknown[]): Entry[] =>
  list.map((given, at) => ({ place: `Question ${at + 1}`, given }));

function entriesOfJson(text: string): Entry[] {
  let list: unknown;
  try {
    list = JSON.parse(text);
  } catch (cause) {
    throw refuse(`It is not valid JSON (${(cause as Error).message}).`);
  }
  list = Object(list).questions ?? list;
  if (!Array.isArray(list)) throw refuse("The JSON must be a list of questions.");
  return entriesOfList(list);
}

async function entriesOfText(given: string, filename = ""): Promise<Entry[]> {
  const text = given.replace(FENCE, "");
  if (/\.json$/i.test(filename) || OPENS_AS_JSON.test(text)) return entriesOfJson(text);
  const lines = text.split(LINE_END);
  const opening = lines.filter((line) => line.trim()).slice(0, MOST_TITLE_LINES);
  const headers = opening.filter((line) => isHeader(line.replaceAll('"', "").split(SEPARATOR)));
  if (headers.length === 0 && !/\.[ct]sv$/i.test(filename)) {
    return lines.flatMap((line, at) =>
      line.trim() ? { place: `Line ${at + 1}`, given: line } : [],
    );
  }
  const { readDelimitedCells } = await import("@attache/parser/read-cells");
  // With one column, a comma belongs to its question.
  const delimiter = headers[0] && (SEPARATOR.exec(headers.join(""))?.[0] ?? "\u001f");
  return entriesOfGrid(readDelimitedCells(text, delimiter));
}

async function entriesOfFile(bytes: Uint8Array, source: QuestionSource): Promise<Entry[]> {
  const cells = await import("@attache/parser/read-cells");
  const { readWorkbook = cells.readWorkbookSheets, encoding, filename } = source;
  if (cells.isWorkbook(bytes)) return entriesOfGrid(sheetOfQuestions(await readWorkbook(bytes)));
  return entriesOfText(await readText(bytes, encoding), filename);
}

/**
 * The questions of a list, or of a text or file that holds lines, JSON, CSV or a workbook.
 * Throws `invalid_request`, with the row and its fault.
 */
export async function readQuestions(
  input: string | Uint8Array | readonly unknown[],
  source: QuestionSource = {},
): Promise<Question[]> {
  if (source.schema) validatorOf(source.schema);
  let entries: Entry[];
  try {
    if (typeof input === "string") entries = await entriesOfText(input.replace(/^\uFEFF/, ""));
    else if (input instanceof Uint8Array) entries = await entriesOfFile(input, source);
    else entries = entriesOfList(input);
  } catch (error) {
    throw error instanceof AttacheError ? refuse(error.message) : error;
  }
  if (entries.length === 0) throw refuse("Write at least one question.");
  if (entries.length > MOST_QUESTIONS) throw refuse(`Ask at most ${MOST_QUESTIONS} questions.`);
  const named = new Map<string | undefined, string>();
  return entries.map(({ place, given }) => {
    try {
      const question = toQuestion(given, source.schema);
      const twin = question.name && named.get(question.name);
      if (twin) throw refuse(`${twin} has the name "${question.name}" already.`);
      named.set(question.name, place);
      return question;
    } catch (error) {
      throw error instanceof AttacheError ? refuse(`${place}: ${error.message}`) : error;
    }
  });
}
