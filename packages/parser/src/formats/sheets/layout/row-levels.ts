import { runsOf } from "../../../model/inlines.ts";
import { isFigure } from "./find-tables.ts";
import type { Row } from "./grid.ts";

/** As deep as Excel's groups go. */
const DEEPEST = 8;
const LEVEL_MARK = "· ";
/** One space before a text is a slip, and more are an indent. */
const TYPED_INDENT = /^(?:[ \xa0]{2,}|\u3000+)/;

/** How far a sheet's rows are indented or grouped, which tells a subtotal from its items. */
export class RowLevels {
  /** The level of each row that is in a group. */
  readonly groups = new Map<number, number>();
  /** The first indented label of each row. */
  readonly #indents = new Map<number, { column: number; depth: number }>();

  /** `indent` is that of the cell's style, in Excel's steps of about three spaces. */
  addCell(row: number, column: number, text: string, indent: number): void {
    const depth = 3 * indent + (TYPED_INDENT.exec(text)?.[0].length ?? 0);
    if (depth === 0 || this.#indents.has(row) || isFigure(text.trim())) return;
    this.#indents.set(row, { column, depth });
  }

  /** Marks each label of a table with its level. Rows that are all alike get no mark. */
  mark(table: readonly Row[]): void {
    if (this.#indents.size + this.groups.size === 0) return;
    const body = table.slice(1);
    const indents = body.flatMap(({ index }) => this.#indents.get(index)?.column ?? []);
    const column = indents.reduce((least, each) => Math.min(least, each), Infinity);
    const byIndent = ranked(
      body.filter(({ columns }) => columns.includes(column)),
      ({ index }) => {
        const indent = this.#indents.get(index);
        return indent?.column === column ? indent.depth : 0;
      },
    );
    for (const [row, mark] of byIndent) prefix(row, row.columns.indexOf(column), mark);
    if (byIndent.length > 0) return;
    // A row that starts further right shows its level by that.
    const left = body.reduce((least, { columns }) => Math.min(least, columns[0] ?? 0), Infinity);
    const labelled = body.filter(({ columns }) => columns[0] === left);
    for (const [row, mark] of ranked(labelled, ({ index }) => this.groups.get(index) ?? 0))
      prefix(row, 0, mark);
  }
}

/** The rows that lie deeper than others, with a mark for each level above theirs. */
function ranked(rows: Row[], depthOf: (row: Row) => number): [Row, string][] {
  const depths = [...new Set(rows.map(depthOf))].sort((one, other) => one - other);
  return rows.flatMap((row): [Row, string][] => {
    const level = Math.min(depths.indexOf(depthOf(row)), DEEPEST);
    return level > 0 ? [[row, LEVEL_MARK.repeat(level)]] : [];
  });
}

function prefix(row: Row, position: number, mark: string): void {
  row.rewrite(position, (cell) => [{ text: mark }, ...runsOf(cell)]);
}
