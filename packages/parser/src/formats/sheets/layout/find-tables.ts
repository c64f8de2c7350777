import type { Row } from "./grid.ts";

/** A table, or lines of one cell each: titles and notes. */
export interface RowGroup {
  kind: "table" | "lines";
  rows: Row[];
}

/** Numbers, amounts, dates and times, as they are displayed. */
const FIGURE = /^[-+(]?\p{Sc}? ?[-+(]?[.,]?\d[\d\s.,:/'-]*[%)\p{Sc}]*$/u;
/** How many rows at the end of a table show what kind of values its columns hold. */
const SAMPLE_ROWS = 3;

/**
 * Tells tables from the titles and notes around them. Empty rows alone do not end a table: the
 * rows after them must also look like the start of another.
 */
export function findTables(rows: Row[]): RowGroup[] {
  if (isOneColumn(rows)) return [{ kind: "table", rows }];
  const groups: RowGroup[] = [];
  let table: Row[] | undefined;
  let columns = new Set<number>();
  let lines: Row[] = [];
  for (const [position, row] of rows.entries()) {
    const followsTable = table?.at(-1)?.index === row.index - 1;
    const below = rows[position + 1];
    if (!followsTable && row.columns.length === 1 && !opensTable(row, below)) {
      lines.push(row);
      continue;
    }
    if (!table || (!followsTable && startsAnother(row, below, table, columns))) {
      table = [];
      columns = new Set();
      groups.push({ kind: "lines", rows: lines.splice(0) }, { kind: "table", rows: table });
    }
    if (lines.length > 0) {
      for (const line of lines) table.push(line);
      lines = [];
    }
    if (row.columns !== table.at(-1)?.columns) for (const at of row.columns) columns.add(at);
    table.push(row);
  }
  groups.push({ kind: "lines", rows: lines });
  return groups.filter((group) => group.rows.length > 0);
}

function isOneColumn(rows: Row[]): boolean {
  const column = rows[0]?.columns[0];
  return (
    rows.length > 1 && rows.every(({ columns }) => columns.length === 1 && columns[0] === column)
  );
}

/** A lone cell is no title if it heads later columns of the row below it, or is a value. */
function opensTable(row: Row, below: Row | undefined): boolean {
  if (below?.index !== row.index + 1 || below.columns.length < 2) return false;
  const [column = 0] = row.columns;
  if (column > (below.columns[0] ?? 0)) return true;
  return figureColumns(row).length > 0 && figureColumns(below).includes(column);
}

function startsAnother(row: Row, below: Row | undefined, table: Row[], used: Set<number>): boolean {
  const isHeader = figureColumns(row).length === 0;
  const newColumns = row.columns.filter((column) => !used.has(column)).length;
  if (newColumns > (isHeader ? 0 : 1)) return true;
  if (!isHeader || below?.index !== row.index + 1) return false;
  const sample = new Set([...table.slice(-SAMPLE_ROWS), below].flatMap(figureColumns));
  const headsFigures = row.columns.some((column) => sample.has(column));
  return table.length > 1 && headsFigures && !row.texts.some(isMissingValue);
}

export function isFigure(text: string): boolean {
  return FIGURE.test(text);
}

function figureColumns({ columns, texts }: Row): number[] {
  return columns.filter((_, position) => isFigure(texts[position] ?? ""));
}

function isMissingValue(text: string): boolean {
  return /^(?:[-–—?]+|#?n\/?a|null|nan|tbd|#[A-Z/0]+[!?])$/i.test(text);
}
