import { type AnswerTable, type Cell, type Filter, heldAnswer, matches } from "./answer-table.ts";
import { answerText } from "./answer-text.ts";

export interface Sort {
  column: number;
  direction: "ascending" | "descending";
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

function sortKeyOf(table: AnswerTable, { row, column }: Cell): string | number | undefined {
  if (column < 0) return table.rows[row]?.name;
  const value = heldAnswer(table.answers[row]?.[column]);
  if (value === null) return undefined;
  return typeof value === "number" ? value : answerText(value, table.columns[column]);
}

function sorted(table: AnswerTable, rows: number[], { column, direction }: Sort): number[] {
  const keys = table.rows.map((_, row) => sortKeyOf(table, { row, column }));
  const sign = direction === "ascending" ? 1 : -1;
  return rows.sort((first, second) => {
    const [a, b] = [keys[first], keys[second]];
    // Empty cells come last in both directions.
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    if (typeof a === "number" && typeof b === "number") return sign * (a - b);
    return sign * COLLATOR.compare(String(a), String(b));
  });
}

/** The indexes of the rows to show, in their order. */
export function arrangeRows(table: AnswerTable, filter?: Filter, sort?: Sort): number[] {
  const columns = [-1, ...table.columns.keys()];
  const rows = [...table.rows.keys()].filter(
    (row) => !filter || columns.some((column) => matches(table, { row, column }, filter)),
  );
  return sort ? sorted(table, rows, sort) : rows;
}

/** The next cell of a filter in reading order, or the one before. It goes round at the ends. */
export function findCell(
  table: AnswerTable,
  shown: number[],
  search: { from: Cell; filter: Filter; step: 1 | -1 },
): Cell | undefined {
  const { from, filter, step } = search;
  const width = table.columns.length + 1;
  const count = shown.length * width;
  const position = shown.indexOf(from.row);
  const start = position < 0 ? Math.min(0, -step) : position * width + from.column + 1;
  for (let distance = 1; distance <= count; distance++) {
    const at = (start + step * distance + count) % count;
    const cell = { row: shown[Math.floor(at / width)] ?? 0, column: (at % width) - 1 };
    if (matches(table, cell, filter)) return cell;
  }
  return undefined;
}
