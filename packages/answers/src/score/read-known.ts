import type { Cells } from "@attache/parser/read-cells";
import type { Question } from "@attache/protocol";
import { fold } from "../check/text/fold-text.ts";
import { invalid } from "../faults.ts";
import { entryOf, groupBy } from "../maps.ts";
import { titleOf } from "../table/cells.ts";
import { LAST_COLUMNS } from "../table/grid-sheet.ts";

export type KnownCell = Cells[number][number];

/** The cells of a table of known answers that are not blank, by the indexes of a run's rows and questions. */
export interface Known {
  cells: { row: number; question: number; value: KnownCell }[];
  /** The rows and columns that match nothing in the run, in words. */
  skipped: string[];
}

const MOST_TITLE_ROWS = 30;

/** A CSV that Attache wrote guards some cells with an apostrophe. */
const textOf = (cell: KnownCell | undefined): string =>
  String(cell ?? "")
    .trim()
    .replace(/^'(?=[=+@-])/, "");

/** Finds things by any of their spellings. A stricter spelling counts first, and a shared one not at all. */
function finderOf<Thing>(
  things: Thing[],
  spellingsOf: (thing: Thing) => string[][],
  keysOf: (text: string) => string[],
) {
  const indexes = new Map<string, number[]>();
  for (const [index, thing] of things.entries())
    for (const [level, spellings] of (thing === undefined ? [] : spellingsOf(thing)).entries())
      for (const spelling of new Set(spellings))
        entryOf(indexes, `${level} ${spelling}`, () => []).push(index);
  const find = (key: string, level: number) => indexes.get(`${level} ${key}`);
  return (text: string): number[] => (text && keysOf(text).map(find).find(Boolean)) || [];
}

const pathKey = (path: string): string =>
  path
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^\.\/|\/$/g, "")
    .toLowerCase();
const endingsOf = (path: string): string[] =>
  pathKey(path)
    .split("/")
    .map((_part, at, parts) => parts.slice(at).join("/"));

function fileFinder(files: string[]): (text: string) => number[] {
  const byEnding = finderOf(
    files,
    (file) => [[file], endingsOf(file), endingsOf(file.replace(/\.\w{1,5}$/, ""))],
    (text) => [text, pathKey(text), pathKey(text)],
  );
  // The known answers may have the longer path.
  const wholes = groupBy([...files.keys()], (at) => files[at] && pathKey(files[at]));
  const byWhole = (path: string) => wholes.get(path) ?? [];
  return (text) =>
    [byEnding(text), ...endingsOf(text).map(byWhole)].find(({ length }) => length > 0) ?? [];
}

/** Matches a grid to a run: its header names questions, and one of its columns names files. */
export function readKnown(grid: Cells, files: string[], questions: Question[]): Known {
  const findFile = fileFinder(files);
  const findQuestion = finderOf(
    questions,
    (each) => [[titleOf(each)], [fold(titleOf(each)), fold(each.question)]],
    (text) => [text, fold(text) || text],
  );
  const counts = grid
    .slice(0, MOST_TITLE_ROWS)
    .map((row) => row.filter((cell) => findQuestion(textOf(cell)).length > 0).length);
  const headerRow = counts.indexOf(Math.max(1, ...counts));
  const header = grid[headerRow]?.map(textOf);
  const example = titleOf(questions.find(Boolean) as Question);
  if (!header) throw invalid(`No column is headed by a question of the run, such as "${example}".`);
  const body = grid.slice(headerRow + 1);
  const matches = header.map(
    (_title, at) => body.filter((row) => findFile(textOf(row[at])).length > 0).length,
  );
  const fileColumn = matches.indexOf(Math.max(1, ...matches));
  if (fileColumn < 0)
    throw invalid(`No row names a file of the run, such as "${files.find(Boolean)}".`);

  const known: Known = { cells: [], skipped: [] };
  const used = new Set<number>();
  const columns = header.map((title, at) => {
    // Equal titles stand for equal questions in their order.
    const question =
      at === fileColumn ? undefined : findQuestion(title).find((index) => !used.has(index));
    const isOurs = at === fileColumn || LAST_COLUMNS.some((column) => column.title === title);
    if (question !== undefined) used.add(question);
    else if (!isOurs && body.some((row) => textOf(row[at]) !== ""))
      known.skipped.push(`The column "${title}" is no question of the run, or repeats one.`);
    return question;
  });
  const seen = new Map<number, number>();
  for (const [at, cells] of body.entries()) {
    const name = textOf(cells[fileColumn]);
    const number = headerRow + at + 2;
    const filled = columns.flatMap((question, column) => {
      const value =
        typeof cells[column] === "string" ? textOf(cells[column]) : (cells[column] ?? "");
      return question === undefined || value === "" ? [] : { question, value };
    });
    if (filled.length === 0) continue;
    const [row, other] = findFile(name);
    if (row === undefined) known.skipped.push(`Row ${number}: "${name}" is no file of the run.`);
    else if (other !== undefined)
      throw invalid(
        `Row ${number}: "${name}" may be ${files[row]} or ${files[other]}. Give more of its path.`,
      );
    else if (seen.has(row))
      throw invalid(`Rows ${seen.get(row)} and ${number} are both about ${files[row]}. Keep one.`);
    else {
      seen.set(row, number);
      known.cells.push(...filled.map((cell) => ({ row, ...cell })));
    }
  }
  return known;
}
