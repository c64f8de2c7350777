import type { TableArea } from "../areas.ts";
import { type Box, boundsOf, centreY } from "../box.ts";
import { best, count, flatten, gather, sum } from "../sequences.ts";
import { isFigure } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";
import { type Column, cutSentencesIn, doubtOf } from "./find-cut-cells.ts";
import { ruleBetween } from "./group-header.ts";
import { rowRulesOf } from "./join-rules.ts";

// Rows are first grouped as if cells stood at the top of theirs. Web pages centre them, and sheets
// set them at the bottom, so that a wrapped cell begins above its row's label.

/** In font sizes: how far a cell may be from where its alignment puts it. */
const SLACK = 0.25;
/** In a column of prose, fewer than this share of the cells have a line that is only a number. */
const MOST_FIGURES = 0.2;
const ALIGNMENTS = ["middle", "bottom"] as const;

/** Where a row stands. A row with nothing but stray lines of prose has no place of its own. */
interface Place {
  /** A figure, or else the first cell. */
  anchor: Box;
  /** No line above this belongs to a later row. */
  end: number;
}

function placeOf(row: Line[][], doubts: number[]): Place | undefined {
  const cells = row.filter((cell, at) => cell.length > 0 && !doubts[at]);
  const figures = cells.filter((cell) => cell.every((line) => line.isValue));
  const [anchor] = [...figures, ...cells];
  if (!anchor) return undefined;
  const level = [...anchor, ...(row[0] ?? []), ...flatten(row).filter(isFigure)];
  return { anchor: boundsOf(anchor), end: boundsOf(level).bottom };
}

/** The column as it is if its cells have this alignment, or undefined if they cannot have it. */
function regroup(
  column: Column,
  alignment: (typeof ALIGNMENTS)[number],
  { places, rules }: { places: (Place | undefined)[]; rules: Box[] },
): Column | undefined {
  const lines = flatten(column);
  const taken = new Map<number, Line[]>();
  for (let row = column.length - 1; row > 0; row--) {
    const [anchor, last] = [places[row]?.anchor, lines.at(-1)];
    if (!anchor || !last || centreY(last) < anchor.top) continue;
    const slack = SLACK * last.style.size;
    const ceiling = places.findLast((place, at) => place && at < row)?.end ?? 0;
    const offsetFrom = (first: Line): number =>
      alignment === "middle"
        ? (first.top + last.bottom) / 2 - centreY(anchor)
        : last.bottom - anchor.bottom;
    const start = lines.findIndex(
      (line) => line.top > ceiling - slack && Math.abs(offsetFrom(line)) < slack,
    );
    if (start < 0 || ruleBetween(lines[start] as Line, last, rules).length > 0) return undefined;
    taken.set(row, lines.splice(start));
  }
  const left = new Set(lines);
  const kept = column.map((cell) => cell.filter((line) => left.has(line)));
  const losesHeader = places[0] && column[0]?.length && !kept[0]?.length;
  if (losesHeader || kept.some((cell, row) => row > 0 && places[row] && cell.length > 0))
    return undefined;
  return kept.map((cell, row) => taken.get(row) ?? cell);
}

function isProse(column: Column): boolean {
  const figures = count(column, (cell) => cell.some(isFigure));
  return figures < MOST_FIGURES * count(column, (cell) => cell.length);
}

function fitColumn(
  column: Column,
  doubt: number,
  places: (Place | undefined)[],
  rules: Box[],
): Column {
  if (doubt < 1) return column;
  // A header that is cut in two says nothing of the rows further down.
  const mostChanged = doubtOf(column.slice(1), rules) > 0 ? Infinity : 2;
  const others = gather(ALIGNMENTS, (alignment) => {
    const other = regroup(column, alignment, { places, rules });
    if (!other) return [];
    const changed = count(
      other,
      (cell, row) => cell[0] !== column[row]?.[0] || cell.at(-1) !== column[row]?.at(-1),
    );
    return changed <= mostChanged ? [{ column: other, doubt: doubtOf(other, rules) }] : [];
  });
  const likeliest = best(others, (other) => -other.doubt);
  return likeliest && likeliest.doubt < doubt / 2 ? likeliest.column : column;
}

/** Gives each wrapped cell the lines that its alignment shows to be its own, or marks the doubt. */
export function fitWrappedCells(table: TableArea, levelRules: Box[]): TableArea {
  const rules = rowRulesOf(table, levelRules);
  const found = (table.rows[0] ?? []).map((_, at) => table.rows.map((row) => row[at] ?? []));
  const doubts = found.map((column, at) =>
    at > 0 && isProse(column) ? doubtOf(column, rules) : 0,
  );
  const places = doubts.some(Boolean) ? table.rows.map((row) => placeOf(row, doubts)) : [];
  const columns = found.map((column, at) => fitColumn(column, doubts[at] ?? 0, places, rules));
  const rows = table.rows.map((_, row) => columns.map((column) => column[row] ?? []));
  return {
    ...table,
    rows: rows.filter((row) => row.some((cell) => cell.length > 0)),
    cutsSentences: sum(columns.slice(1), (column) => cutSentencesIn(column, rules)) > 0,
  };
}
