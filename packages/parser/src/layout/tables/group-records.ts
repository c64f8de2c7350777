import type { CellGrid } from "../areas.ts";
import { boundsOf } from "../box.ts";
import { count, gather, runsOf } from "../sequences.ts";
import { isNumeric } from "../text/figures.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import type { Line } from "../text/lines.ts";
import { startsInLowerCase } from "../text/text-kinds.ts";
import type { Strip } from "./to-strips.ts";

// A record is one row of a table: the strips over which its cells wrap. Its first cell is its stub.

/** In font sizes: a taller blank parts two records, and a deeper overlap never does. */
export const GAP = { betweenRecords: 0.7, interleaved: -0.2 };
/** In font sizes: how much taller than the leading in a cell the padding between records is. */
export const LEAST_PADDING = 0.2;
const UNFINISHED = /(?:[,/&-]| (?:and|of|or|the|for|in|to))$/;

const gapBetween = (upper: Strip, lower: Strip): number => (lower.top - upper.bottom) / lower.size;

const hasOnlyStub = (strip: Strip): boolean =>
  strip.cells.every((cell, column) => !cell === column > 0);

/** Two numbers above each other in a column belong to two records. */
function stacksValues(above: Strip, strip: Strip): boolean {
  if (above.values === 0 || strip.values === 0) return false;
  return strip.cells.some(
    (cell, column) => column > 0 && cell?.isValue && above.cells[column]?.isValue,
  );
}

/** Entries under one date: each has its own words in one column, and its own amount in another. */
function isOtherEntry(above: Strip, strip: Strip): boolean {
  if (above.values === 0 || strip.values === 0) return false;
  const opensText = (cell: Line | undefined, column: number): boolean =>
    cell?.isValue === false && above.cells[column] !== undefined && !startsInLowerCase(cell.text);
  return strip.cells.some(opensText);
}

function stubWraps(above: Line, stub: Line, stubRight: number): boolean {
  if (startsInLowerCase(stub.text) && !startsInLowerCase(above.text)) return true;
  if (UNFINISHED.test(above.text)) return true;
  return /^[(\p{Ll}]/u.test(stub.text) && !leavesRoom(above, stub, stubRight);
}

function continuesRecord(record: Strip[], strip: Strip, stubRight: number): boolean {
  const gap = gapBetween(record.at(-1) as Strip, strip);
  if (gap > GAP.betweenRecords) return false;
  if (strip.values > 0 && record.some((above) => stacksValues(above, strip))) return false;
  // Cells that are centred on a wrapped neighbour lie between its lines.
  if (gap < GAP.interleaved) return true;
  const [stub] = strip.cells;
  if (!stub) return strip.values === 0 || !record.some((above) => isOtherEntry(above, strip));
  const above = record.findLast(({ cells }) => cells[0])?.cells[0];
  if (!above) return false;
  if (record.every(hasOnlyStub) || hasOnlyStub(strip)) return stubWraps(above, stub, stubRight);
  return (
    startsInLowerCase(stub.text) &&
    stubWraps(above, stub, stubRight) &&
    !startsInLowerCase(record[0]?.cells[0]?.text ?? "")
  );
}

/**
 * A record without a stub was found by its amount, which may stand on its last line. It starts
 * after the padding above it, or else after the last amount if amounts end their records.
 */
function moveOpeningLines(upper: Strip[], lower: Strip[]): void {
  const [first] = lower as [Strip];
  const start = upper.findLastIndex((strip) => strip.values > 0) + 1;
  if (first.cells[0] || first.values === 0 || start === 0 || start === upper.length) return;
  const lines = [...upper.slice(start - 1), first];
  const gaps = lines.slice(1).map((strip, at) => gapBetween(lines[at] as Strip, strip));
  const tallest = Math.max(...gaps);
  if (tallest - Math.min(...gaps) > LEAST_PADDING) {
    lower.unshift(...upper.splice(start + gaps.indexOf(tallest)));
  } else if (start > 1) lower.unshift(...upper.splice(start));
}

/** Groups the baselines of a table into its rows, where no rule parts them. */
export function groupRecords(strips: Strip[]): Strip[][] {
  const stubs = gather(strips, ({ cells: [stub] }) => (stub ? [stub] : []));
  const stubRight = boundsOf(stubs).right;
  const records = runsOf(strips, (_, strip, record) => continuesRecord(record, strip, stubRight));
  for (let index = 1; index < records.length; index++) {
    moveOpeningLines(records[index - 1] as Strip[], records[index] as Strip[]);
  }
  return records;
}

/** Whether the text between two rules is several rows of figures, not one row that wraps. */
export function holdsSeveralRecords(strips: Strip[]): boolean {
  const records = strips.filter((strip) => strip.values > 0);
  if (records.length < 2) return false;
  const columns = gather(records, ({ cells }) =>
    [...cells.keys()].filter((column) => column > 0 && cells[column]?.isValue),
  );
  const stub =
    strips[0]?.cells.findIndex((_, column) => strips.some(({ cells }) => cells[column])) ?? 0;
  const isLabelled = (strip: Strip): boolean => strip.cells[stub] !== undefined;
  const isStacked = new Set(columns).size < columns.length;
  if (!isStacked)
    return records.every(
      (strip) =>
        isLabelled(strip) &&
        !strip.cells[stub]?.isValue &&
        !startsInLowerCase(strip.cells[stub]?.text ?? ""),
    );
  // The name of a group of rows may take the first column, and leave their labels the second.
  const hasOwnLabel = ({ cells, values }: Strip): boolean => {
    const label = cells[stub + 1];
    return values > 1 && label !== undefined && !isNumeric(label.text);
  };
  if (records.every(hasOwnLabel)) return true;
  return count(strips, isLabelled) >= 2 && (records.length > 2 || records.every(isLabelled));
}

export function toCells(record: Strip[]): CellGrid[number] {
  const cells = (record[0]?.cells ?? []).map((): Line[] => []);
  for (const strip of record) {
    strip.cells.forEach((line, column) => {
      if (line) cells[column]?.push(line);
    });
  }
  return cells;
}

export function splitAtTallGaps(strips: Strip[]): Strip[][] {
  return runsOf(strips, (above, strip) => gapBetween(above, strip) <= GAP.betweenRecords);
}

/** Rows of sentences between two rules: after a blank line, the stub and every cell start afresh. */
export function splitAtBlankLines(strips: Strip[]): Strip[][] {
  const startsAfresh = ({ cells }: Strip): boolean =>
    cells.length > 1 && cells.every((cell) => cell && !startsInLowerCase(cell.text));
  return runsOf(
    strips,
    (above, strip) => gapBetween(above, strip) < GAP.betweenRecords || !startsAfresh(strip),
  );
}
