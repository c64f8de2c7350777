import type { Block, Cell, Table } from "../../model/blocks.ts";
import { best, count, flatten, gather, sum } from "../../sequences.ts";
import type { TableArea } from "../areas.ts";
import { type Box, boundsOf, linesUp, overlapX } from "../box.ts";
import type { PageDraft } from "../draft-page.ts";
import { isFigure } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";

/** What tells whether a table goes on from the page before. */
export interface TableShape extends Box {
  /** Its index among the page's blocks. */
  index: number;
  /** The bounds of each column's data, or of its header where it has none. */
  columns: (Box & { isEmpty: boolean; holdsValues: boolean })[];
  /** Of its last row's type. */
  size: number;
  /** How many rows stand above its first figures; undefined in a table of words. */
  headerRows: number | undefined;
  isFirstRowFull: boolean;
  isFirstRowBold: boolean;
  isLastRowBold: boolean;
}

/** Figures that start further down have rows of words above them, not a taller header. */
const MOST_HEADER_ROWS = 3;
/** In points: a column's edge or middle moves less from one page to the next. */
export const COLUMN_DRIFT = 6;
/** In characters: more between two parts of a table is text, and not the pages' headers and footers. */
const LONGEST_FURNITURE = { above: 200, below: 400 };

export function shapeOf({ left, top, right, bottom, rows }: TableArea, index: number): TableShape {
  const firstFigures = rows.findIndex((row) =>
    row.some((cell, column) => column > 0 && isFigure(cell[0])),
  );
  const header = rows.slice(0, Math.min(firstFigures, MOST_HEADER_ROWS));
  const headerRows = header.findLastIndex((row) => flatten(row.slice(1)).length > 0) + 1;
  const data = rows.slice(firstFigures < 0 ? 1 : headerRows);
  const columns = (rows[0] ?? []).map((_, column) => {
    const lines = gather(data, (row) => row[column] ?? []);
    const isEmpty = lines.length === 0;
    const holdsValues = column > 0 && count(lines, ({ isValue }) => isValue) > lines.length / 2;
    return Object.assign(boundsOf(isEmpty ? gather(rows, (row) => row[column] ?? []) : lines), {
      isEmpty,
      holdsValues,
    });
  });
  const isBold = (row: Line[][] = []): boolean => flatten(row).every(({ style }) => style.bold);
  return {
    left,
    top,
    right,
    bottom,
    index,
    columns,
    size: flatten(rows.at(-1) ?? [])[0]?.style.size ?? 0,
    headerRows: firstFigures < 0 ? undefined : headerRows,
    isFirstRowFull: rows[0]?.every((cell) => cell.length > 0) === true,
    isFirstRowBold: isBold(rows[0]),
    isLastRowBold: isBold(rows.at(-1)),
  };
}

/** For each column of the later table, the earlier one's that it stands under. */
export function matchColumns(
  earlier: TableShape,
  later: TableShape,
  shift: number,
): number[] | undefined {
  const matches: number[] = [];
  for (const box of later.columns) {
    const own = { ...box, left: box.left + shift, right: box.right + shift };
    const [at, column] = best(earlier.columns.entries(), ([, other]) => overlapX(own, other)) ?? [];
    if (at === undefined || !column || at <= (matches.at(-1) ?? -1)) return undefined;
    const isInLine = linesUp(own, column, COLUMN_DRIFT);
    if (!isInLine && !(column.isEmpty && overlapX(own, column) > 0)) return undefined;
    matches.push(at);
  }
  return matches;
}

function lacksHeader(earlier: TableShape, later: TableShape): boolean {
  if (later.headerRows !== undefined) return later.headerRows === 0 && earlier.headerRows !== 0;
  const hasBoldHeader = earlier.isFirstRowBold && !earlier.isLastRowBold;
  return hasBoldHeader && later.isFirstRowFull && !later.isFirstRowBold;
}

/** The length of the text that the other page does not have too. A new heading ends any table. */
function lengthOfNews(blocks: Block[], otherPage: Block[]): number {
  const textOf = (block: Block): string => ("text" in block ? JSON.stringify(block.text) : "");
  const known = new Set(otherPage.map(textOf));
  const news = blocks.filter((block) => !known.has(textOf(block)));
  return sum(news, (block) => (block.kind === "heading" ? Infinity : textOf(block).length));
}

const rowsOf = ({ blocks }: PageDraft, { index }: TableShape): Cell[][] =>
  (blocks[index] as Table).rows as Cell[][];

function continueTable(
  before: PageDraft,
  earlier: TableShape,
  page: PageDraft,
  later: TableShape,
): boolean {
  if (!lacksHeader(earlier, later)) return false;
  // Left and right pages may have different margins.
  const shift = (earlier.columns[0]?.left ?? 0) - (later.columns[0]?.left ?? 0);
  const matches = matchColumns(earlier, later, 0) ?? matchColumns(earlier, later, shift);
  if (!matches) return false;
  const below = lengthOfNews(before.blocks.slice(earlier.index + 1), page.blocks);
  const above = lengthOfNews(page.blocks.slice(0, later.index), before.blocks);
  if (below > LONGEST_FURNITURE.below || above > LONGEST_FURNITURE.above) return false;
  const known = rowsOf(before, earlier);
  // The break may have left nothing but the header, in all its rows, above the figures.
  const isHeader = later.headerRows === 0 && known.length < MOST_HEADER_ROWS;
  const headerRows = earlier.headerRows ?? (isHeader ? known.length : undefined);
  const header = known.slice(0, headerRows ?? 1);
  const rows = rowsOf(page, later).map((row) =>
    earlier.columns.map((_, column) => row[matches.indexOf(column)] ?? ""),
  );
  const rowBoxes = [...header.map(() => null), ...(page.blocks[later.index]?.rowBoxes ?? [])];
  page.blocks[later.index] = { kind: "table", rows: [...header, ...rows], rowBoxes };
  Object.assign(later, { ...earlier, index: later.index, headerRows });
  return true;
}

/**
 * Gives a table that goes on from the page before that page's header and columns, in place.
 * Otherwise a column that is empty on this page would be missing, and its neighbours misread.
 */
export function continueTables(before: PageDraft, page: PageDraft): void {
  const earlier = before.tables.at(-1);
  // The page's own header may be a small table too.
  const [first, second] = page.tables;
  if (!earlier || !first || continueTable(before, earlier, page, first) || !second) return;
  const [own, other] = [rowsOf(page, first), rowsOf(before, before.tables[0] as TableShape)];
  if (before.tables.length > 1 && own[0]?.[0] === other[0]?.[0])
    continueTable(before, earlier, page, second);
}
