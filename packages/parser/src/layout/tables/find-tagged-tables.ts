import { count, gather, groupBy } from "../../sequences.ts";
import { type CellGrid, type TableArea, tableArea } from "../areas.ts";
import { boundsOf, overlapX, splitAtGaps, widthOf } from "../box.ts";
import { indexByHeight } from "../nearby.ts";
import type { Span } from "../page-content.ts";
import { isValue } from "../text/figures.ts";
import { isRefused } from "../trace.ts";
import { cellLines } from "./cell-lines.ts";
import { crowdsAmounts, isPageLayout, isPieceOfTable, opensWithAmounts } from "./is-false-table.ts";
import { tidyGrid } from "./tidy-grid.ts";

function gridOf(spans: Span[]): CellGrid {
  const rows = [...groupBy(spans, (span) => span.tag?.cell?.row ?? 0)];
  return rows
    .sort(([one], [other]) => one - other)
    .map(([, row]) => {
      const cells: CellGrid[number] = [];
      for (const [column, cell] of groupBy(row, (span) => span.tag?.cell?.column ?? 0)) {
        cells[column] = cellLines(cell);
      }
      return cells;
    });
}

/** Some writers leave out merged cells or their spans; a column then no longer stands in line. */
function columnsAlign(rows: CellGrid): boolean {
  const columns = (rows[0] ?? []).map((_, column) =>
    gather(rows, (row) => (row[column]?.length ? [boundsOf(row[column])] : [])),
  );
  return columns.every((cells) => {
    if (count(splitAtGaps(cells.slice(1), "x"), (group) => group.length > 1) > 1) return false;
    const { left, right } = cells.at(-1) ?? boundsOf([]);
    const slack = widthOf(boundsOf(cells)) / 2;
    return cells.every((cell) => cell.right >= left - slack && cell.left <= right + slack);
  });
}

/**
 * Whether text stands in a column that the tags leave empty. The decoder joins
 * cells that stand close under the first one's tag, and some writers leave out empty cells.
 */
function hasStrayCell(spans: Span[]): boolean {
  const columnOf = (span: Span): number => span.tag?.cell?.column ?? 0;
  const rows = [...groupBy(spans, (span) => span.tag?.cell?.row).values()];
  const columns = [...groupBy(spans, columnOf)];
  const lefts = new Map(columns.map(([column, cells]) => [column, boundsOf(cells).left]));
  return rows.some((row) => {
    const filled = new Set(row.map(columnOf));
    return row.some(({ left, right, tag }) => {
      const { next = 0, isLast } = tag?.cell ?? {};
      const edge = lefts.get(next) ?? Infinity;
      return !filled.has(next) && (isLast ? left : right) > edge - 1;
    });
  });
}

/** The tables of a tagged PDF, as their author made them. */
export function findTaggedTables(spans: Span[]): TableArea[] {
  const spansAt = indexByHeight(spans);
  const inCells = spans.filter((span) => span.tag?.cell);
  return gather([...groupBy(inCells, (span) => span.tag?.cell?.table).values()], (members) => {
    const rows = tidyGrid(gridOf(members));
    const table = tableArea("tagged table", rows, boundsOf(members));
    const paired = count(rows, (row) => count(row, (cell) => cell.length) > 1);
    const isFalse = isRefused(table.rule, table, {
      "most rows have one cell": () => paired <= Math.max(1, rows.length / 2),
      "it arranges the page": () => isPageLayout(rows),
      "its columns are out of line": () => !columnsAlign(rows),
      "text stands in a cell that is tagged empty": () => hasStrayCell(members),
      "text within it has no tag": () =>
        spansAt(table.top, table.bottom).some(
          (span) => !span.tag && isValue(span.text) && overlapX(span, table) > 0,
        ),
      "it has no header": () => opensWithAmounts(rows),
      "amounts share a cell": () => crowdsAmounts(rows),
      "it is a piece of a wider table": () => isPieceOfTable(table, spansAt),
    });
    return isFalse ? [] : [table];
  });
}
