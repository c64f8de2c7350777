import { count, flatten, gather, groupBy, runsOf } from "../../sequences.ts";
import { type CellGrid, type TableArea, tableArea } from "../areas.ts";
import { type Box, boundsOf, centreX, centreY, holdsCentre, overlapX } from "../box.ts";
import type { AtHeights } from "../nearby.ts";
import type { Span } from "../page-content.ts";
import { cutSpan } from "../text/cut-span.ts";
import { amountsIn } from "../text/figures.ts";
import { type Line, toRows } from "../text/lines.ts";
import { isCaption, isListMarker, startsInLowerCase } from "../text/text-kinds.ts";
import { isRefused } from "../trace.ts";
import { cellLines } from "./cell-lines.ts";
import { findColumnEdges, slotOf } from "./find-column-edges.ts";
import { type Frame, findFrames } from "./find-frames.ts";
import { gridOf } from "./grid-of.ts";
import { groupRecords, holdsSeveralRecords, splitAtBlankLines, toCells } from "./group-records.ts";
import {
  crowdsAmounts,
  isAmongDrawings,
  isChartAxes,
  isPageLayout,
  isPieceOfTable,
} from "./is-false-table.ts";
import { type Rules, TOUCHING } from "./join-rules.ts";
import { tidyGrid } from "./tidy-grid.ts";
import { toStrip } from "./to-strips.ts";
import { withHeaderAbove } from "./with-header-above.ts";
import { habitsOf } from "./wrap-evidence.ts";

/** The text between two neighbouring level rules. */
interface Band {
  top: number;
  bottom: number;
  spans: Span[];
  /** The upright rules that pass through it. */
  walls: number[];
}

/** The share of cells with text that tells a table from a form's boxes, and from a chart's grid. */
const FEWEST_FILLED = { plain: 0.3, amongDrawings: 0.6 };
/** In font sizes: lines further apart than this are two cells' texts. */
const TALLEST_LEADING = 0.6;

const isWithin = (at: number, start: number, end: number): boolean =>
  at > start + TOUCHING && at < end - TOUCHING;

function innerPositions(positions: number[], start: number, end: number): number[] {
  const inner = positions
    .filter((at) => isWithin(at, start, end))
    .sort((one, other) => one - other);
  return runsOf(inner, (previous, at) => at - previous <= TOUCHING).map((run) => run[0] as number);
}

/** Where rows part. A short rule with nothing under it, such as a highlight's edge, starts none. */
function floorsOf(frame: Frame, spans: Span[]): number[] {
  const floors = innerPositions(frame.level.map(centreY), frame.top, frame.bottom);
  const bySlot = groupBy(spans, (span) => slotOf(centreY(span), floors));
  const rulesBySlot = groupBy(frame.level, (rule) => slotOf(rule.top + 0.01, floors));
  return floors.filter((_, index) => {
    const under = bySlot.get(index + 1);
    const rules = rulesBySlot.get(index + 1) ?? [];
    return !under || under.some((span) => rules.some((rule) => overlapX(rule, span) > 0));
  });
}

function bandsOf(frame: Frame, spans: Span[], edges: number[]): Band[] {
  const floors = floorsOf(frame, spans);
  const bySlot = groupBy(spans, (span) => slotOf(centreY(span), floors));
  return gather([...floors, frame.bottom], (bottom, slot) => {
    const inside = bySlot.get(slot);
    if (!inside) return [];
    const middle = centreY(boundsOf(inside));
    const passing = frame.upright.filter((rule) => rule.top < middle && rule.bottom > middle);
    const walls = edges.filter((x) =>
      passing.some((rule) => Math.abs(rule.left - x) <= 2 * TOUCHING),
    );
    const top = floors[slot - 1] ?? frame.top;
    return [{ top, bottom, walls, spans: gather(inside, (span) => cutSpan(span, walls)) }];
  });
}

/** A title or a note inside the frame, across its whole width, is not one of its rows. */
function withoutCaptions(bands: Band[]): Band[] {
  const isRow = (band: Band): boolean =>
    band.walls.length > 0 ||
    toRows(band.spans).some(
      (row) =>
        row.lines.length > 1 &&
        !isCaption(row.lines[0]?.text ?? "") &&
        !isListMarker(row.lines[0]?.text ?? ""),
    );
  return bands.slice(bands.findIndex(isRow), bands.findLastIndex(isRow) + 1);
}

/** Columns of figures that share a pair of rules, as when only groups of columns are ruled. */
function unruledEdges(bands: Band[], edges: number[]): number[] {
  const byColumn = groupBy(
    gather(bands, (band) => band.spans).filter((span) => span.rotation === 0),
    (span) => slotOf(centreX(span), edges),
  );
  return gather([...byColumn.values()], (spans) => {
    const rows = toRows(spans).map((row) => row.lines);
    const isSplit = (lines: Line[]): boolean =>
      lines.length > 1 && lines.at(-1)?.isValue === true && !isListMarker(lines[0]?.text ?? "");
    const split = rows.filter(isSplit);
    return split.length >= Math.max(3, rows.length / 2) ? findColumnEdges(split) : [];
  });
}

/** A band's cells. Text between two walls that is one piece goes to the first of its columns. */
function cellsOf(band: Band, edges: number[]): Span[][] {
  const cells: Span[][] = Array.from({ length: edges.length + 1 }, () => []);
  for (const [room, spans] of groupBy(band.spans, (span) => slotOf(centreX(span), band.walls))) {
    const first = slotOf(band.walls[room - 1] ?? -Infinity, edges);
    const isOneColumn = edges[first] === band.walls[room];
    const rows = isOneColumn ? [] : toRows(spans);
    if (rows.every((row) => row.lines.length === 1)) cells[first]?.push(...spans);
    else {
      for (const row of rows) {
        toStrip(row, edges).cells.forEach(
          (line, column) => void cells[column]?.push(...(line?.spans ?? [])),
        );
      }
    }
  }
  return cells;
}

function rowsOf(band: Band, edges: number[], isFirst: boolean, isWholeBody: boolean): CellGrid {
  const cells = cellsOf(band, edges).map(cellLines);
  if (cells.every((cell) => cell.length < 2) || band.spans.some((span) => span.rotation !== 0))
    return [cells];
  const strips = toRows(band.spans).map((row) => toStrip(row, edges));
  // A table that runs on from the page before may open with its rows.
  const isHeader = isFirst && count(strips, ({ cells }) => amountsIn(cells)) < 2;
  const isSeveral = holdsSeveralRecords(strips) && (!isHeader || strips.length > 4);
  const opensRows = count(strips, ({ cells: [stub] }) => stub && !startsInLowerCase(stub.text)) > 2;
  const habits = isSeveral || (isWholeBody && opensRows) ? habitsOf(strips) : undefined;
  if (habits && (isSeveral || habits.isPadded))
    return flatten(groupRecords([strips], habits)).map(toCells);
  const records = splitAtBlankLines(strips);
  return records.length > 1 && !isHeader ? records.map(toCells) : [cells];
}

/** Moves the text of a cell that spans rows into the first of them. */
function joinRowSpans(grids: CellGrid[], bands: Band[], frame: Frame, edges: number[]): void {
  const sides = [frame.left, ...edges, frame.right];
  for (let column = 0; column <= edges.length; column++) {
    const x = ((sides[column] ?? 0) + (sides[column + 1] ?? 0)) / 2;
    const floors = frame.level.filter((rule) => rule.left < x && rule.right > x).map(centreY);
    const isOpen = (upper: number, lower: number): boolean =>
      grids[upper]?.length === 1 &&
      grids[lower]?.length === 1 &&
      !floors.some(
        (y) =>
          y >= (bands[upper]?.bottom ?? 0) - 2 * TOUCHING &&
          y <= (bands[lower]?.top ?? 0) + 2 * TOUCHING,
      );
    for (const run of runsOf([...bands.keys()], isOpen)) {
      const cells = run.map((index) => grids[index]?.[0]?.[column] ?? []);
      const lines = flatten(cells);
      const isOneText = lines.every((line, index) => {
        const above = lines[index - 1];
        return (
          !above ||
          (line.top - above.bottom < TALLEST_LEADING * line.style.size &&
            !(line.isValue && above.isValue))
        );
      });
      const isRowByRow =
        cells.length > 2 && cells.every((cell) => cell.length > 0) && lines.length === cells.length;
      if (run.length === 1 || !isOneText || isRowByRow) continue;
      for (const cell of cells) cell.length = 0;
      cells[0]?.push(...lines);
    }
  }
}

/** A chart's grid lines make cells too, but few of them hold text. */
function isFilled(rows: CellGrid, frame: Frame, drawings: Box[]): boolean {
  const cells = flatten(rows);
  const filled = count(cells, (cell) => cell.length > 0);
  const share = FEWEST_FILLED[isAmongDrawings(frame, drawings) ? "amongDrawings" : "plain"];
  const paired = count(rows, (row) => count(row, (cell) => cell.length > 0) > 1);
  return rows.length >= 2 && paired >= 1 && filled >= cells.length * share;
}

function tableIn(frame: Frame, spans: Span[]): TableArea | undefined {
  const walls = innerPositions(frame.upright.map(centreX), frame.left, frame.right);
  if (walls.length === 0 || spans.length < 3) return undefined;
  const bands = withoutCaptions(bandsOf(frame, spans, walls));
  const edges = [...walls, ...unruledEdges(bands, walls)].sort((one, other) => one - other);
  const grids = bands.map((band, index) =>
    rowsOf(band, edges, index === 0, index === 1 && bands.length <= 3),
  );
  joinRowSpans(grids, bands, frame, edges);
  const rows = tidyGrid(flatten(grids));
  const { top, bottom } = boundsOf(gather(bands, (band) => band.spans));
  return tableArea("ruled table", rows, { left: frame.left, top, right: frame.right, bottom });
}

/** Tables whose columns are parted by rules. */
export function findRuledTables(
  spansAt: AtHeights<Span>,
  rules: Rules,
  drawings: Box[],
): TableArea[] {
  const tables: TableArea[] = [];
  const taken = new Set<Span>();
  for (const frame of findFrames(rules).filter(({ level }) => level.length > 1)) {
    if (!frame.upright.some((rule) => isWithin(centreX(rule), frame.left, frame.right))) continue;
    const spans = spansAt(frame.top, frame.bottom).filter(
      (span) => holdsCentre(frame, span) && !taken.has(span),
    );
    const grid = gridOf(frame, spans);
    const table = grid && tableIn(grid, spans);
    if (!table) continue;
    const { rows } = table;
    const isFalse = isRefused(table.rule, frame, {
      "few of its cells hold text": () => !isFilled(rows, frame, drawings),
      "its numbers are a chart's axes": () => isChartAxes(rows),
      "amounts share a cell": () => crowdsAmounts(rows),
      "it arranges the page": () => rows.length < 4 && isPageLayout(rows),
      "it is a piece of a wider table": () => isPieceOfTable(table, spansAt),
    });
    if (isFalse) continue;
    const headed = withHeaderAbove(table, (top, bottom) =>
      spansAt(top, bottom).filter((span) => !taken.has(span)),
    );
    tables.push(headed);
    for (const span of spansAt(headed.top, headed.bottom))
      if (holdsCentre(headed, span)) taken.add(span);
  }
  return tables;
}
