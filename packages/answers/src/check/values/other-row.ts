import { termsOf } from "@attache/excerpt";
import { entryOf, once } from "../../maps.ts";
import { type FileText, lineAt, type Range } from "../text/file-text.ts";
import { liveText } from "../text/markup.ts";
import { pipeCells } from "../text/rows.ts";
import { columnName } from "./columns.ts";
import type { Quoted, Source } from "./quoted-values.ts";

/** `Due date: 3 March`, or a few words and then only figures, as in `Total 119.00 EUR`. */
const LABELLED =
  /^[\s*-]*((?:[^\s:]+ ){0,5}[^\s:]+)(?::.*\d|(?<=[\p{L})*])[\s.]+[(\p{Sc}\s-]*\d[^\p{L}]*\p{L}{0,3}(?<!\.)$)/u;
const LONGEST_LINE = 200;
/** A note or a unit in brackets is no part of a row's name, and a year is compared as a column. */
const NOT_THE_NAME = /\([^()]*\)|^\s*(?:19|20)\d\d\s*$/g;
/** How many rows to each side of a figure are looked at. */
const REACH = 60;
const [TOTAL] = termsOf("total");

/** The words that name a row of a table, or a line that is a label and its value. */
function labelOf(file: FileText, line: Range): string {
  const text = liveText(file, line).trimEnd();
  if (!text.startsWith("|")) return (text.length < LONGEST_LINE && LABELLED.exec(text)?.[1]) || "";
  const cells = pipeCells(text).map((cell) => text.slice(...cell));
  return cells
    .filter((cell, at) => at === 0 || /\p{L}{2}/u.test(cell))
    .map((cell) => cell.replace(NOT_THE_NAME, "").trim())
    .join(" ")
    .trim();
}

const knownIn = once((_file: FileText) => new Map<number, number[]>());
const termsOfRow = (file: FileText, row: Range): number[] =>
  entryOf(knownIn(file), row[0], () => termsOf(labelOf(file, row)));

const hasValue = (file: FileText, [start, end]: Range): boolean =>
  /^[^|]|\|.*\|[^|\p{L}]*\d/u.test(file.text.slice(start, end));

/** The rows of a table that stand before or after one, the nearest first. */
function rowsBeside(file: FileText, row: Range, step: 1 | -1): Range[] {
  const rows: Range[] = [];
  for (let line = row; rows.length < REACH && (step > 0 || line[0] > 0); ) {
    line = lineAt(file, step > 0 ? line[1] + 1 : line[0] - 1);
    if (file.text[line[0]] !== "|") break;
    rows.push(line);
  }
  return rows;
}

function linesOf({ file, ranges }: Source): Range[] {
  return ranges.flatMap(([start, end]) => {
    const lines: Range[] = [];
    for (let at = start; at < end && lines.length < REACH; at = (lines.at(-1) as Range)[1] + 1)
      lines.push(lineAt(file, at));
    return lines;
  });
}

/**
 * The label of a row that some words name better than the row of a value. Any quoted row may be that.
 * With `isAnyRow`, so may the others of its table, if the words have all of the label.
 */
export function betterRow(
  { source, range, cell }: Quoted<{ range: Range }>,
  sources: Source[],
  asked: string,
  isAnyRow: boolean,
): string | undefined {
  const { file } = source;
  const line = lineAt(file, range[0]);
  const own = termsOfRow(file, line);
  if (own.length === 0 || !(isAnyRow || sources.flatMap(linesOf)[1])) return undefined;
  const ofColumn = termsOf(cell ? columnName(cell) : "");
  const words = new Set(termsOf(asked).filter((term) => !ofColumn.includes(term)));
  const isNamed = (term: number) => words.has(term);
  const isWhollyNamed = (terms: number[]) => terms.every((term) => isNamed(term) || term === TOTAL);
  // "Basic" may stand under "Net income per share:".
  function headingOf(row: Range): number[] {
    const heading =
      cell && isAnyRow && rowsBeside(file, row, -1).find((each) => !hasValue(file, each));
    return heading ? termsOfRow(file, heading) : [];
  }
  const ours = [...own, ...headingOf(line)].filter(isNamed);

  function isBetter(row: Range, isQuoted: boolean): boolean {
    if (row[0] === line[0] || !hasValue(file, row)) return false;
    const terms = termsOfRow(file, row);
    const theirs = [...terms, ...(isQuoted ? headingOf(row) : [])].filter(isNamed);
    if (theirs.length === 0 || !ours.every((term) => theirs.includes(term))) return false;
    // "Net income" is not "Net income per share".
    if (theirs.every((term) => ours.includes(term)))
      return terms.some(isNamed) && isWhollyNamed(terms) && !isWhollyNamed(own);
    if (isQuoted) return ours.length > 0 || 2 * theirs.length > terms.length;
    return isWhollyNamed(terms) && (theirs.length > 1 || words.size === 1);
  }
  const others =
    cell && isAnyRow ? [...rowsBeside(file, line, -1), ...rowsBeside(file, line, 1)] : [];
  const better =
    sources.flatMap(linesOf).find((row) => isBetter(row, true)) ??
    others.find((row) => isBetter(row, false));
  return better && labelOf(file, better);
}
