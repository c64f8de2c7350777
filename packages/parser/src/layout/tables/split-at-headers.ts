import { best, count, gather, runsOf } from "../../sequences.ts";
import { linesUp, overlapY } from "../box.ts";
import { amountsIn, isFigure } from "../text/figures.ts";
import type { Line, Row } from "../text/lines.ts";
import { BLANK_LINE, hasColumns, hasFigures, tallestGap } from "./row-kinds.ts";

/** With this share of rows of figures, a row of words is a header and not one more record. */
const MOSTLY_FIGURES = 0.6;

/**
 * Tables of figures that follow each other part where a new header stands after a blank line.
 * Words below the last figures are a row too, unless they keep clear of the figures' columns.
 */
function splitAfterFigures(rows: Row[], run: number[]): number[][] {
  const figures = new Set(run.filter((index) => hasFigures(rows[index] as Row)));
  const isWords = (index: number): boolean => hasColumns(rows[index] as Row) && !figures.has(index);
  if (figures.size < MOSTLY_FIGURES * (figures.size + count(run, isWords))) return [run];
  const last = [...figures].at(-1) ?? 0;
  const opensTable = (upper: number, lower: number): boolean => {
    const firstFigure = (rows[upper] as Row).lines.slice(1).find(isFigure) as Line;
    const [row, next] = [rows[lower] as Row, rows[lower + 1]];
    const isOverFigures = row.right > firstFigure.left;
    if (lower > last) return !isOverFigures;
    // The first lines of a row's wrapped cells may stand above its figures.
    const opensRow = row.lines.every(
      (line) =>
        (!line.style.bold &&
          rows[upper]?.lines.some((cell) => !cell.isValue && linesUp(line, cell, 1))) ||
        line === row.lines[0],
    );
    return !(next && hasFigures(next) && overlapY(row, next) > 0) && (isOverFigures || !opensRow);
  };
  return runsOf(
    run,
    (upper, lower) =>
      !figures.has(upper) ||
      !isWords(lower) ||
      tallestGap(rows, upper, lower) < BLANK_LINE ||
      !opensTable(upper, lower),
  );
}

/** Addresses and references stand side by side above an invoice's table, in fewer columns than its header. */
function splitBeforeHeader(rows: Row[], run: number[]): number[][] {
  const widthAt = (index: number): number => (rows[index] as Row).lines.length;
  const firstAmounts = run.findIndex((index) => amountsIn((rows[index] as Row).lines) > 0);
  const header = best(run.slice(0, Math.max(firstAmounts, 0)), widthAt) ?? 0;
  const lead = run.filter((index) => index < header);
  const [first, last] = [rows[lead[0] ?? -1], lead.at(-1) ?? 0];
  const isApart =
    first &&
    lead.length > 1 &&
    first.left < (rows[header] as Row).left + 2 * first.size &&
    lead.every((index) => widthAt(index) < widthAt(header)) &&
    tallestGap(rows, last, header) >= BLANK_LINE &&
    tallestGap(rows, last - 1, last) < BLANK_LINE / 2;
  return isApart ? [lead, run.slice(lead.length)] : [run];
}

/** Cuts a run of rows, given by their indexes, wherever another table starts. */
export function splitAtHeaders(rows: Row[], run: number[]): number[][] {
  return gather(splitBeforeHeader(rows, run), (part) => splitAfterFigures(rows, part));
}
