import { countBefore } from "@attache/excerpt";
import { once } from "../../maps.ts";
import { type FileText, lineAt, type Range, sectionRangeAt } from "./file-text.ts";
import { blankStruck, plainText } from "./markup.ts";
import { pipeCells, type Row } from "./rows.ts";

/** The rows that head a table's columns, or the columns of a part of it. */
export interface Header {
  range: Range;
  /** For each column, the headings above it from the top. */
  columns: string[][];
}

interface Table {
  start: number;
  /** Its header, and those that begin it again further down. */
  headers: () => Header[];
}

const MOST_HEADER_ROWS = 6;
const PLAIN_HEADER_REACH = 6000;
const YEAR = /(?<![\d.,])(?:19|20)\d\d(?![.,]?\d)|\b(?:FY|CY|GJ) ?'?\d\d\b/gi;
const RULE = /^\|[ :|-]*---[ :|-]*\r?$/;
const ONLY_FIGURE = /^[^\p{L}\d]*\d[^\p{L}]*$/u;
const THOUSANDS = /^\D{0,5}000s?\)?$/;

/** The years that a text names, with `FY19` as 2019 and `2018/19` as both. */
export function yearsIn(text: string): number[] {
  const spelled = text
    .replace(/\b(\d\d)(\d\d)[/–-](\d\d)(?![\d/-])/g, (all, century, first, second) =>
      Number(second) === Number(first) + 1 ? `${century}${first} ${century}${second}` : all,
    )
    .replace(/(?<=\d)[.,](?=(?:19|20)\d\d\b)/g, (mark, at, all) =>
      /(?:\d\.|\p{L} )\d\d?$/u.test(all.slice(Math.max(0, at - 4), at)) ? " " : mark,
    );
  return (spelled.match(YEAR) ?? []).map((year) =>
    /^\d/.test(year) ? Number(year) : 2000 + Number(year.slice(-2)),
  );
}

const hasYear = (cell: string): boolean => cell.length < 60 && yearsIn(cell).length > 0;
const isFigure = (cell: string): boolean =>
  ONLY_FIGURE.test(cell) && !hasYear(cell) && !THOUSANDS.test(cell);

function textsOf(line: string): string[] {
  return pipeCells(line).map((cell) => plainText(blankStruck(line.slice(...cell))));
}

/** A heading over several columns stands in one of them: mostly the first, sometimes the middle. */
function spread([corner = "", ...cells]: string[], [, ...above]: string[] = []): string[] {
  const filled = cells.flatMap((cell, at) => (cell ? at : []));
  const width = cells.length / filled.length;
  const isEven =
    Number.isInteger(width) && filled.every((at, group) => Math.floor(at / width) === group);
  // It does not reach under the next heading of the row above.
  const sourceOf = (at: number) =>
    isEven
      ? filled[Math.floor(at / width)]
      : filled.findLast((each) => each <= at && !above.slice(each + 1, at + 1).some(Boolean));
  return [corner, ...cells.map((_cell, at) => cells[sourceOf(at) ?? at] as string)];
}

function continuesHeader(cells: string[], above: string[] | undefined): boolean {
  const values = cells.slice(1).filter(Boolean);
  if (values.some(isFigure)) return false;
  if (!above) return true;
  if (values.length === 0) return false;
  return (
    !cells[0] || above.slice(1).includes("") || values.every((cell) => /^(?:19|20)\d\d$/.test(cell))
  );
}

function headerAt(file: FileText, start: number, tableEnd: number): Header {
  const rows: string[][] = [];
  let end = start;
  while (end < tableEnd && rows.length < MOST_HEADER_ROWS) {
    const range = lineAt(file, end);
    const line = file.text.slice(...range);
    if (!RULE.test(line)) {
      const cells = textsOf(line);
      if (!continuesHeader(cells, rows.at(-1))) break;
      rows.push(cells);
    }
    end = range[1] + 1;
  }
  // A table of words alone has no figure to end its header.
  if (end >= tableEnd && rows.length > 1) [rows.length, end] = [1, lineAt(file, start)[1] + 1];
  const spreadRows = rows.map((row, at) => spread(row, rows[at - 1]));
  const columns = (rows[0] ?? []).map((_cell, at) => spreadRows.map((row) => row[at] ?? ""));
  return { range: [start, end], columns };
}

function headersOf(file: FileText, [start, end]: Range): Header[] {
  const first = headerAt(file, start, end);
  const headers = [first];
  if (first.columns.length > 0 && !first.columns.flat().some(hasYear)) return headers;
  for (const { 0: line, index } of file.text.slice(start, end).matchAll(/^.*(?:19|20)\d\d.*/gm)) {
    if (start + index < (headers.at(-1) as Header).range[1]) continue;
    const values = textsOf(line).slice(1).filter(Boolean);
    if (values.length > 0 && values.every(hasYear))
      headers.push(headerAt(file, start + index, end));
  }
  return headers;
}

const tablesOf = once((file: FileText): Table[] => {
  const { text } = file;
  const tables: Table[] = [];
  const [opening, closing] = [/^\|/gm, /\n(?!\|)|$/g];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    closing.lastIndex = found.index;
    const range: Range = [found.index, closing.exec(text)?.index ?? text.length];
    let headers: Header[] | undefined;
    tables.push({ start: range[0], headers: () => (headers ??= headersOf(file, range)) });
    opening.lastIndex = range[1];
  }
  return tables;
});

/** Over plain rows, the nearest line that has a year for each figure. */
function plainHeaderOf(file: FileText, { range: [start], cells }: Row): Header | undefined {
  const from = Math.max(sectionRangeAt(file, start)[0], start - PLAIN_HEADER_REACH);
  const lines = [...file.text.slice(from, start).matchAll(/^.{0,200}(?:19|20)\d\d[ \t\r]*$/gm)];
  const nearest = lines.at(-1);
  const years = yearsIn(nearest?.[0] ?? "");
  if (!nearest || years.length !== cells.length - 1) return undefined;
  const at = from + nearest.index;
  const columns = [[""], ...years.map((year) => [`${year}`])];
  return { range: [at, at + nearest[0].length], columns };
}

/** The header that a row stands under. A row of the header itself has none. */
export function headerOf(file: FileText, row: Row): Header | undefined {
  if (row.isPlain) return plainHeaderOf(file, row);
  const [start] = row.range;
  const tables = tablesOf(file);
  const headers = tables[countBefore(tables, (table) => table.start <= start) - 1]?.headers() ?? [];
  const header = headers[countBefore(headers, ({ range }) => range[0] <= start) - 1];
  return header && header.range[1] <= start ? header : undefined;
}

export function headingText(headings: string[] = []): string {
  return [...new Set(headings)].filter(Boolean).join(" ");
}
