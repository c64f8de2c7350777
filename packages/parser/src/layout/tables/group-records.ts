import type { CellGrid } from "../areas.ts";
import { boundsOf } from "../box.ts";
import { count, runsOf } from "../sequences.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import type { Line } from "../text/lines.ts";
import { isValue, startsInLowerCase } from "../text/text-kinds.ts";
import type { Strip } from "./to-strips.ts";

export const valuesIn = (strip: Strip): number =>
  count(strip.cells, (cell, column) => column > 0 && cell && isValue(cell.text));

const hasOnlyStub = (strip: Strip): boolean =>
  strip.cells.every((cell, column) => !cell === column > 0);

/** Two numbers above each other in a column belong to two rows. */
function stacksValues(record: Strip[], strip: Strip): boolean {
  const holdsValue = (cell: Line | undefined): boolean => cell !== undefined && isValue(cell.text);
  return strip.cells.some(
    (cell, column) =>
      column > 0 && holdsValue(cell) && record.some((above) => holdsValue(above.cells[column])),
  );
}

function stubWraps(above: Line, stub: Line, stubRight: number): boolean {
  if (startsInLowerCase(stub.text) && !startsInLowerCase(above.text)) return true;
  if (/(?:[,/&-]| (?:and|of|or|the|for|in|to))$/.test(above.text)) return true;
  return /^[(\p{Ll}]/u.test(stub.text) && !leavesRoom(above, stub, stubRight);
}

function continuesRecord(record: Strip[], strip: Strip, stubRight: number): boolean {
  const previous = record.at(-1) as Strip;
  const gap = (strip.top - previous.bottom) / strip.size;
  if (gap > 0.7 || stacksValues(record, strip)) return false;
  // Cells that are centred on a wrapped neighbour lie between its lines.
  if (gap < -0.2) return true;
  const [stub] = strip.cells;
  const above = record.findLast(({ cells }) => cells[0])?.cells[0];
  if (!stub) return true;
  if (!above) return false;
  if (record.every(hasOnlyStub) || hasOnlyStub(strip)) return stubWraps(above, stub, stubRight);
  return (
    startsInLowerCase(stub.text) &&
    stubWraps(above, stub, stubRight) &&
    !startsInLowerCase(record[0]?.cells[0]?.text ?? "")
  );
}

/** Groups the baselines of a table into its rows, where no rule parts them. */
export function groupRecords(strips: Strip[]): Strip[][] {
  const stubRight = boundsOf(strips.flatMap(({ cells }) => cells[0] ?? [])).right;
  return runsOf(strips, (_, strip, record) => continuesRecord(record, strip, stubRight));
}

/** Whether the text between two rules is several rows of figures, not one row that wraps. */
export function holdsSeveralRecords(strips: Strip[]): boolean {
  const records = strips.filter((strip) => valuesIn(strip) > 0);
  if (
    records.length < 2 ||
    !records.some((strip, index) => stacksValues(records.slice(0, index), strip))
  )
    return false;
  const stub = toCells(strips).findIndex((cell) => cell.length > 0);
  const isLabelled = (strip: Strip): boolean => strip.cells[stub] !== undefined;
  return count(strips, isLabelled) >= 2 && (records.length > 2 || records.every(isLabelled));
}

export function toCells(record: Strip[]): CellGrid[number] {
  return (record[0]?.cells ?? []).map((_, column) =>
    record.map(({ cells }) => cells[column]).filter((cell) => cell !== undefined),
  );
}

/** Rows of sentences between two rules: after a blank line, the stub and every cell start afresh. */
export function splitAtBlankLines(strips: Strip[]): Strip[][] {
  const startsAfresh = ({ cells }: Strip): boolean =>
    cells.length > 1 && cells.every((cell) => cell && !startsInLowerCase(cell.text));
  return runsOf(
    strips,
    (above, strip) => strip.top - above.bottom < 0.7 * strip.size || !startsAfresh(strip),
  );
}
