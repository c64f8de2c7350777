import { count, flatten, gather, groupBy, sum } from "../../sequences.ts";
import type { CellGrid, TableArea } from "../areas.ts";
import { type Box, byLeft, centreX, holdsCentre } from "../box.ts";
import type { AtHeights } from "../nearby.ts";
import type { Span } from "../page-content.ts";
import { amountsIn, isAmount, isCurrency, isNumeric, isValue } from "../text/figures.ts";
import { type Line, type Row, toRows } from "../text/lines.ts";
import { startsInLowerCase } from "../text/text-kinds.ts";
import { slotOf } from "./find-column-edges.ts";

/** A cell with more lines than this holds a part of the page. */
const MOST_LINES_IN_CELL = 25;
/** Fewer even steps than this also occur in data. */
const FEWEST_TICKS = 5;
/** More curved shapes than this are a chart's, and not a table's rounded corners or icons. */
const MOST_ORNAMENTS = 3;
/** The share of numbers that are ticks in a chart, and of cells that line up in a table. */
const MOST = 0.6;

const MOST_ADDRESS_LINES = 10;
/** British and Canadian, after a state or a town, or before a town. A year is none. */
const POSTCODE =
  /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\b|(?:\p{L},? \d{5,6}(?:-\d{4})?|\b[A-Z]{2,3} \d{4})(?:,[\p{L} .]+)?$|^(?:[A-Z]{1,2}-)?(?!(?:19|20)\d\d )(?:\d{4,5}|\d\d-\d{3}|\d{3} \d\d) \p{Lu}/u;
const STREET = /^\d[\d/-]*\w?,? \p{L}|[\p{L}.],? \d[\d/-]* ?\w?(?:,|$)/u;

function columnsOf(rows: CellGrid): Line[][] {
  return (rows[0] ?? []).map((_, column) => gather(rows, (row) => row[column] ?? []));
}

export function isAmongDrawings(bounds: Box, drawings: Box[]): boolean {
  return count(drawings, (drawing) => holdsCentre(bounds, drawing)) > MOST_ORNAMENTS;
}

/** Whether the grid only arranges the page, as frames around articles and panels do. */
export function isPageLayout(rows: CellGrid): boolean {
  return rows.some((row) => row.some((cell) => cell.length > MOST_LINES_IN_CELL));
}

/** Whether most of the numbers fall from the top down to 0 in even steps, as on a chart's axis. */
export function isChartAxes(rows: CellGrid): boolean {
  const isZero = (line: Line): boolean => line.isValue && /^[^1-9]*0[^1-9]*$/.test(line.text);
  if (!rows.some((row) => row.some((cell) => cell.some(isZero)))) return false;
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
  return numbersIn(axes) > MOST * numbersIn(columns);
}

/** The lines that stand within a point of another. */
function linedUp(lines: Line[], positionOf: (line: Line) => number): Line[] {
  const sorted = lines.toSorted((one, other) => positionOf(one) - positionOf(other));
  const isNear = (line: Line, other: Line | undefined): boolean =>
    other !== undefined && Math.abs(positionOf(line) - positionOf(other)) < 1;
  return sorted.filter((line, at) => isNear(line, sorted[at - 1]) || isNear(line, sorted[at + 1]));
}

/** Whether the gaps are the widened spaces of justified text: words that line up with no other. */
export function isJustifiedText(rows: CellGrid): boolean {
  const columns = columnsOf(rows).slice(1);
  const lines = flatten(columns);
  if (count(lines, (line) => startsInLowerCase(line.text)) < lines.length / 2) return false;
  const aligned = sum(
    columns,
    (column) =>
      new Set([...linedUp(column, (line) => line.left), ...linedUp(column, centreX)]).size,
  );
  return aligned < lines.length * MOST;
}

/** A name, a street with its number, and one town with its postcode. A table's column has lines of one kind. */
function isAddress(lines: Line[]): boolean {
  const town = lines.findLastIndex(({ text }) => POSTCODE.test(text));
  return (
    town > 0 &&
    count(lines, ({ text }) => POSTCODE.test(text)) <= Math.min(2, lines.length / 2) &&
    lines.slice(Math.max(0, town - 3), town).some(({ text }) => STREET.test(text)) &&
    !lines.some((line) => line.isAmount)
  );
}

/** Whether an address stands beside another text, as on a letter or an invoice. */
export function isAddressBlock(rows: Row[], edges: number[]): boolean {
  if (rows.length > MOST_ADDRESS_LINES || edges.length === 0) return false;
  const columns = groupBy(
    gather(rows, (row) => row.lines),
    (line) => slotOf(line.left, edges),
  );
  return edges.length === 1
    ? isAddress(columns.get(0) ?? [])
    : [...columns.values()].every(isAddress);
}

/** Whether rules or tags leave a table's header outside it. */
export const opensWithAmounts = ([first = []]: CellGrid): boolean => amountsIn(flatten(first)) > 1;

/** Whether rules or tags put the amounts of several columns in one cell. */
export function crowdsAmounts(rows: CellGrid): boolean {
  const isCrowded = ({ spans }: Line): boolean =>
    spans.length > 1 && toRows(spans).some((row) => amountsIn(row.lines) > 1);
  return count(rows, (row) => flatten(row).some(isCrowded)) >= rows.length / 4;
}

/**
 * Whether rules or tags mark only a piece of a table of amounts: the labels of its rows stand
 * outside it, or more of their amounts do.
 */
export function isPieceOfTable(table: TableArea, spansAt: AtHeights<Span>): boolean {
  const records = table.rows.map(flatten).filter((lines) => lines.some((line) => line.isValue));
  if (records.length === 0) return false;
  const own = new Set(
    gather(flatten(records), (line) => line.spans.map((span) => span.source ?? span)),
  );
  const isMoney = (text = ""): boolean => isAmount(text) || isCurrency(text);
  const cutOff = count(records, (lines) => {
    const { top, bottom, left } = lines.find((line) => line.isValue) as Line;
    const beside = spansAt(top, bottom).filter((span) => !own.has(span));
    if (beside.length === 0) return false;
    const sides = groupBy(beside.sort(byLeft), (span) => span.left < left);
    const [next, second] = (sides.get(false) ?? []).map(({ text }) => text);
    const goesOn = isMoney(next) || (isValue(next ?? "") && isValue(second ?? ""));
    return goesOn || (sides.has(true) && isMoney(lines[0]?.text));
  });
  return cutOff >= records.length / 3;
}
