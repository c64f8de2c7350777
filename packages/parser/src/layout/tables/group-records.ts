import { best, count, flatten, gather, runsOf, sum } from "../../sequences.ts";
import type { CellGrid } from "../areas.ts";
import { boundsOf, centreY, heightOf, overlapY } from "../box.ts";
import { amountsIn, isCurrency, isNumeric } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";
import { startsInLowerCase } from "../text/text-kinds.ts";
import type { Strip } from "./to-strips.ts";
import { type Habits, HOPELESS, isOtherRow, wrapEvidence } from "./wrap-evidence.ts";

// A record is one row of a table: the strips over which its cells wrap. Its first cell is its stub.
// Every way to cut the strips into records has a cost, and the cheapest is taken.

/** In font sizes: a taller blank parts two records, and a deeper overlap hardly does. */
export const GAP = { betweenRecords: 0.7, interleaved: -0.2 };
/** In font sizes: how far a cell may be from where its alignment puts it. */
const SLACK = 0.3;
/** Fewer whole lines, or a smaller share, may be the lines of one row's cells. */
const FEWEST_LISTED = { rows: 5, share: 0.7 };
const MOST_STRIPS = 60;

/** On the scale of `wrapEvidence`. */
const COSTS = {
  cellOutOfLine: 2,
  noCellFillsRow: 2,
  blankInRow: 4,
  cutThroughLine: 5,
  onlyStub: 0.7,
  noValueNorStub: 3,
  noValue: 2.5,
  noStub: 2,
  onlyValues: 1.5,
  secondStart: 5,
  onlySigns: 6,
};

const [TOP, MIDDLE, BOTTOM] = [0, 1, 2];
/** Where words and where values stand in a taller row. Statements end a wrapped label with its figures. */
const ALIGNMENTS = [
  { words: TOP, values: TOP },
  { words: TOP, values: BOTTOM },
  { words: MIDDLE, values: MIDDLE },
  { words: BOTTOM, values: BOTTOM },
  { words: TOP, values: MIDDLE },
];

const gapBetween = (upper: Strip, lower: Strip): number => (lower.top - upper.bottom) / lower.size;

const startsRow = ({ cells }: Strip): boolean =>
  cells[0] !== undefined && !startsInLowerCase(cells[0].text) && cells.findLastIndex(Boolean) > 0;

/** What the shape of a record costs, with each of the alignments. */
function costsOf(record: Strip[], habits: Habits): number[] {
  const cells = toCells(record);
  const lines = flatten(cells);
  const whole = boundsOf(lines);
  const { size } = record[0] as Strip;
  /** How many cells are off the row's top, its middle and its bottom. */
  const off = { words: [0, 0, 0], values: [0, 0, 0] };
  let [fillsRow, hasWords, hasValues] = [false, false, false];
  cells.forEach((cell, at) => {
    if (cell.length === 0) return;
    const box = boundsOf(cell);
    const holdsValues = habits.columns[at]?.holdsValues === true;
    const misses = at > 0 && holdsValues ? off.values : off.words;
    const isAtTop = box.top - whole.top < SLACK * size;
    const isAtBottom = whole.bottom - box.bottom < SLACK * size;
    if (!isAtTop) (misses[TOP] as number)++;
    if (!isAtBottom) (misses[BOTTOM] as number)++;
    if (Math.abs(centreY(box) - centreY(whole)) >= SLACK * size) (misses[MIDDLE] as number)++;
    fillsRow ||= isAtTop && isAtBottom;
    hasWords ||= !holdsValues;
    hasValues ||= at > 0 && holdsValues;
  });
  const expectsValues = habits.columns.findLastIndex(({ holdsValues }) => holdsValues) > 0;
  const hasStub = cells[0]?.length !== 0;
  // Cells of one line may be set a little off each other's baseline.
  const isOneLine = cells.every((cell) => cell.length < 2) && heightOf(whole) < 2 * size;
  const tallest = Math.max(GAP.betweenRecords, habits.leading - 1 + SLACK);
  const blanks = count(
    record,
    (strip, at) => at > 0 && gapBetween(record[at - 1] as Strip, strip) > tallest,
  );
  let cost = (isOneLine || fillsRow ? 0 : COSTS.noCellFillsRow) + COSTS.blankInRow * blanks;
  if (lines.every(({ text }) => isCurrency(text))) cost += COSTS.onlySigns;
  if (lines.length === cells[0]?.length) cost += COSTS.onlyStub;
  else if (!expectsValues) cost += hasStub ? 0 : COSTS.noStub;
  else if (!hasValues) cost += hasStub ? COSTS.noValue : COSTS.noValueNorStub;
  else if (!hasWords) cost += COSTS.onlyValues;
  return ALIGNMENTS.map(({ words, values }) => {
    const outOfLine = (off.words[words] as number) + (off.values[values] as number);
    return cost + COSTS.cellOutOfLine * Math.min(outOfLine, isOneLine ? 0.25 : 2);
  });
}

/** For each line of each strip, the next strip with a line in its column, and whether the two are one cell. */
function linksOf(strips: Strip[], habits: Habits): { to: number; evidence: number }[][] {
  const links = strips.map((): { to: number; evidence: number }[] => []);
  habits.columns.forEach((_, column) => {
    let from = -1;
    strips.forEach(({ cells }, to) => {
      const line = cells[column];
      const above = line && from >= 0 && strips[from]?.cells[column];
      if (above && line)
        links[from]?.push({ to, evidence: wrapEvidence(above, line, column, habits) });
      if (line) from = to;
    });
  });
  return links;
}

interface Grouping {
  cost: number;
  /** Where its last record starts. */
  start: number;
}

/** For each alignment, the cheapest records. */
function groupingsOf(strips: Strip[], habits: Habits): { cost: number; records: Strip[][] }[] {
  if (strips.length === 1) return Array(ALIGNMENTS.length).fill({ cost: 0, records: [strips] });
  const cheapest = ALIGNMENTS.map((): Grouping[] => [{ cost: 0, start: 0 }]);
  const links = linksOf(strips, habits);
  for (let end = 1; end <= strips.length; end++) {
    let [wraps, breaks, starts] = [0, 0, 0];
    for (let start = end - 1; start >= Math.max(0, end - MOST_STRIPS); start--) {
      const first = strips[start] as Strip;
      for (const { to, evidence } of links[start] ?? []) {
        if (to < end && evidence > 0) wraps += evidence;
        if (to < end && evidence < 0) breaks -= evidence;
      }
      if (!habits.isPadded && startsRow(first) && starts++ > 0) breaks += COSTS.secondStart;
      if (breaks >= HOPELESS) break;
      const cut =
        start > 0 && gapBetween(strips[start - 1] as Strip, first) < GAP.interleaved
          ? COSTS.cutThroughLine
          : 0;
      costsOf(strips.slice(start, end), habits).forEach((shape, alignment) => {
        const known = cheapest[alignment] as Grouping[];
        const cost = (known[start] as Grouping).cost + cut + shape + breaks - wraps;
        if (cost < (known[end]?.cost ?? Infinity)) known[end] = { cost, start };
      });
    }
  }
  return cheapest.map((known) => {
    const records: Strip[][] = [];
    for (let end = strips.length; end > 0; end = (known[end] as Grouping).start) {
      records.push(strips.slice(known[end]?.start, end));
    }
    return { cost: known.at(-1)?.cost ?? 0, records: records.reverse() };
  });
}

/** Groups the baselines between each pair of a table's rules into rows. All rows share one alignment. */
export function groupRecords(bands: Strip[][], habits: Habits): Strip[][][] {
  const mayJoin = (above: Strip, strip: Strip): boolean =>
    gapBetween(above, strip) < 2 * GAP.betweenRecords && !isOtherRow(above, strip, habits.columns);
  const groupings = bands.map((band) =>
    runsOf(band, mayJoin).map((run) => groupingsOf(run, habits)),
  );
  const runs = flatten(groupings);
  const alignment = best(ALIGNMENTS.keys(), (at) => -sum(runs, (run) => run[at]?.cost ?? 0)) ?? 0;
  return groupings.map((band) => gather(band, (run) => run[alignment]?.records ?? []));
}

/** Whether nearly all the lines between two rules are whole rows of words, as in a group of rows. */
export function listsRecords(strips: Strip[]): boolean {
  const whole = count(
    strips,
    ({ cells }) =>
      cells[0] &&
      count(cells, (cell) => cell && !startsInLowerCase(cell.text)) >=
        Math.max(3, cells.length - 1),
  );
  return whole >= Math.max(FEWEST_LISTED.rows, FEWEST_LISTED.share * strips.length);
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
    return (values > 1 || amountsIn(cells) > 0) && label !== undefined && !isNumeric(label.text);
  };
  if (records.every(hasOwnLabel)) return true;
  // Figures at the middle of a label of two lines are level with neither.
  const hasLabel = (record: Strip): boolean =>
    strips.some((strip) => isLabelled(strip) && (strip === record || overlapY(strip, record) > 0));
  return count(strips, isLabelled) >= 2 && (records.length > 2 || records.every(hasLabel));
}

export function toCells(record: Strip[]): CellGrid[number] {
  return (record[0]?.cells ?? []).map((_, column) => {
    const lines: Line[] = [];
    for (let at = 0; at < record.length; at++) {
      const line = record[at]?.cells[column];
      if (line) lines.push(line);
    }
    return lines;
  });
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
