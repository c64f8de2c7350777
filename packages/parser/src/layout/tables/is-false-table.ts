import type { CellGrid } from "../areas.ts";
import { centreX } from "../box.ts";
import { count, flatten, gather, sum } from "../sequences.ts";
import type { Line } from "../text/lines.ts";
import { isNumeric, startsInLowerCase } from "../text/text-kinds.ts";

/** A cell with more lines than this holds a part of the page. */
const MOST_LINES_IN_CELL = 25;
const FEWEST_TICKS = 5;

function columnsOf(rows: CellGrid): Line[][] {
  return (rows[0] ?? []).map((_, column) => gather(rows, (row) => row[column] ?? []));
}

/** Whether the grid only arranges the page, as frames around articles and panels do. */
export function isPageLayout(rows: CellGrid): boolean {
  return rows.some((row) => row.some((cell) => cell.length > MOST_LINES_IN_CELL));
}

/** Whether most of the numbers fall from the top down in even steps, as on a chart's axis. */
export function isChartAxes(rows: CellGrid): boolean {
  const columns = columnsOf(rows).map((lines) =>
    lines
      .filter((line) => isNumeric(line.text))
      .map((line) => Number(line.text.replace(/[^\d.-]/g, ""))),
  );
  const axes = columns.filter((numbers) => {
    const steps = numbers.slice(1).map((number, index) => (numbers[index] ?? 0) - number);
    const isEven = steps.every((step) => step > 0 && Math.abs(step - (steps[0] ?? 0)) < 1e-6);
    return numbers.length >= FEWEST_TICKS && isEven && numbers.includes(0);
  });
  const numbersIn = (some: number[][]): number => sum(some, (numbers) => numbers.length);
  return numbersIn(axes) > 0.6 * numbersIn(columns);
}

/** Whether the gaps are the stretched spaces of justified text: words that line up with no other. */
export function isJustifiedText(rows: CellGrid): boolean {
  const columns = columnsOf(rows).slice(1);
  const lines = flatten(columns);
  if (count(lines, (line) => startsInLowerCase(line.text)) < lines.length / 2) return false;
  const linesUp = (one: Line, other: Line): boolean =>
    one !== other &&
    (Math.abs(one.left - other.left) < 1 || Math.abs(centreX(one) - centreX(other)) < 1);
  const aligned = sum(columns, (column) =>
    count(column, (line) => column.some((other) => linesUp(line, other))),
  );
  return aligned < lines.length * 0.6;
}
