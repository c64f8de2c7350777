/** Rows and columns count from 0. */
export interface CellAddress {
  row: number;
  column: number;
}

export interface CellRange {
  first: CellAddress;
  last: CellAddress;
}

export const WHOLE_SHEET: CellRange = rangeOf([0, Infinity, 0, Infinity]);

const LETTERS = 26;
const BEFORE_A = 64;

/** Reads `B12`, `b12` or `$B$12`. A part that is missing is -1. */
export function parseAddress(reference: string): CellAddress {
  let row = 0;
  let column = 0;
  for (let at = 0; at < reference.length && at < 16; at++) {
    const code = reference.charCodeAt(at);
    if (code > BEFORE_A) column = column * LETTERS + (code & 31);
    else if (code >= 48 && code <= 57) row = row * 10 + code - 48;
  }
  return { row: row - 1, column: column - 1 };
}

export function parseRange(reference: string): CellRange {
  const [first = "", last = first] = reference.split(":");
  return { first: parseAddress(first), last: parseAddress(last) };
}

export function columnName(column: number): string {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / LETTERS)) {
    letters = String.fromCharCode(BEFORE_A + 1 + ((rest - 1) % LETTERS)) + letters;
  }
  return letters;
}

export function addressName({ row, column }: CellAddress): string {
  return `${columnName(column)}${row + 1}`;
}

/** From the four bounds, in the order in which the binary formats store them. */
export function rangeOf([top = 0, bottom = 0, left = 0, right = 0]: number[]): CellRange {
  return { first: { row: top, column: left }, last: { row: bottom, column: right } };
}

export function isWithin({ first, last }: CellRange, row: number, column: number): boolean {
  return first.row <= row && row <= last.row && first.column <= column && column <= last.column;
}
