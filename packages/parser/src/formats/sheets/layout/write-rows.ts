import { joinBlocks, paragraph, tableRow, tableRule } from "../../../model/markdown/index.ts";
import { findBlocks } from "./find-blocks.ts";
import type { Row } from "./grid.ts";
import type { TextBudget } from "./text-budget.ts";

/** A longer run of columns that are empty throughout a table shrinks to one. */
const WIDEST_GAP = 2;
const EMPTY_CELL = " |".length;

/** A grid's rows as Markdown: pipe tables, with titles and notes as paragraphs. */
export function writeRows(rows: Row[], budget: TextBudget): string {
  return joinBlocks(
    findBlocks(rows).map((block) =>
      block.kind === "table"
        ? writeTable(block.rows, budget)
        : joinBlocks(
            block.rows.map((row) => paragraph(row.texts.join("").replace(/\r\n?/g, "\n"))),
          ),
    ),
  );
}

function writeTable(rows: Row[], budget: TextBudget): string {
  const { placeByColumn, width, bodyWidth } = placeColumns(rows);
  const lines: string[] = [];
  for (const row of rows) {
    const { columns } = row;
    const length = (placeByColumn.get(columns.at(-1) ?? 0) ?? 0) + 1;
    const padded = Math.max(length, lines.length === 0 ? width : bodyWidth);
    budget.spend((padded - columns.length) * EMPTY_CELL);
    const isFull = padded === columns.length;
    lines.push(isFull ? row.toTableRow() : tableRow(placeCells(row, placeByColumn), padded));
    if (lines.length === 1) lines.push(tableRule(width));
  }
  return lines.join("\n");
}

function placeCells({ columns, texts }: Row, placeByColumn: Map<number, number>): string[] {
  const cells: string[] = [];
  columns.forEach((column, at) => {
    cells[placeByColumn.get(column) ?? 0] = texts[at] ?? "";
  });
  return cells;
}

interface Placement {
  placeByColumn: Map<number, number>;
  width: number;
  /** Without the stray cells far to the right, for which no other row is padded. */
  bodyWidth: number;
}

function placeColumns(rows: Row[]): Placement {
  const counts = new Map<number, number>();
  for (const [position, { columns }] of rows.entries()) {
    // Only one cell against several matters, so a third row of the same shape adds nothing.
    if (position > 1 && columns === rows[position - 2]?.columns) continue;
    for (const column of columns) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  const placeByColumn = new Map<number, number>();
  let width = 0;
  let bodyWidth = 0;
  let previous: number | undefined;
  for (const column of [...counts.keys()].sort((one, other) => one - other)) {
    const gap = column - (previous ?? column - 1) - 1;
    const isStray = counts.get(column) === 1 && (gap > WIDEST_GAP || bodyWidth < width);
    width += (gap > WIDEST_GAP ? 1 : gap) + 1;
    placeByColumn.set(column, width - 1);
    if (!isStray) bodyWidth = width;
    previous = column;
  }
  return { placeByColumn, width, bodyWidth };
}
