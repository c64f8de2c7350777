/** Rows and columns count from 0. */
export interface CellAddress {
  row: number;
  column: number;
}

export interface CellRange {
  first: CellAddress;
  last: CellAddress;
}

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

export function addressName({ row, column }: CellAddress): string {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / LETTERS)) {
    letters = String.fromCharCode(BEFORE_A + 1 + ((rest - 1) % LETTERS)) + letters;
  }
  return `${letters}${row + 1}`;
}
