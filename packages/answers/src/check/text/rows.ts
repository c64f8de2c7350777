import { type FileText, lineAt, type Range } from "./file-text.ts";

/** A row of a table, or a line of plain text that is a label and its figures. */
export interface Row {
  range: Range;
  cells: Range[];
  isPlain: boolean;
}

const LONGEST_PLAIN_ROW = 300;
const FIGURE = String.raw`(?:\p{Sc} *)?[(−-]?\p{Sc}?\d(?:[\d.,'’]*\d)?(?: ?[%)]){0,2}|[—–-]`;
/** One space before three digits may lie within a number, as in `1 250`. */
const LAST_FIGURE = new RegExp(
  String.raw`(?:(?<=\s\s|\t|[^\d\p{Sc}] )|(?<=\d )(?!\d{3}(?!\d)))(?<!\p{Sc} *)(?:${FIGURE})$`,
  "u",
);

/** The cells of a line of a pipe table, which begins at the offset `start`. */
export function pipeCells(line: string, start = 0): Range[] {
  const cells: Range[] = [];
  let from = 1;
  for (let at = line.indexOf("|", from); at >= 0; at = line.indexOf("|", at + 1)) {
    if (line[at - 1] === "\\") continue;
    cells.push([start + from, start + at]);
    from = at + 1;
  }
  if (line.slice(from).trim() !== "") cells.push([start + from, start + line.length]);
  return cells;
}

function plainCells(line: string, start: number): Range[] {
  const cells: Range[] = [];
  let label = line.trimEnd();
  if (!/[\d)%—–-]$/.test(label)) return cells;
  for (let last = LAST_FIGURE.exec(label); last; last = LAST_FIGURE.exec(label)) {
    cells.unshift([start + last.index, start + label.length]);
    label = label.slice(0, last.index).trimEnd();
  }
  return [[start, start + label.length], ...cells];
}

export function rowAt(file: FileText, offset: number): Row | undefined {
  const range = lineAt(file, offset);
  const line = file.text.slice(...range);
  if (line.startsWith("|")) return { range, cells: pipeCells(line, range[0]), isPlain: false };
  const cells = line.length <= LONGEST_PLAIN_ROW ? plainCells(line, range[0]) : [];
  return cells.length > 2 ? { range, cells, isPlain: true } : undefined;
}
